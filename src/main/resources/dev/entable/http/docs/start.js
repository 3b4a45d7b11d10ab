// Without validatorUrl: null, Swagger UI would send the document's address to a public validator.
SwaggerUIBundle({ url: "/openapi.yaml", dom_id: "#api", deepLinking: true, validatorUrl: null });
