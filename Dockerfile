FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY pom.xml ./
COPY .mvn .mvn
COPY api-spec api-spec
COPY db db
COPY src/main src/main
RUN mvn -B -q -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
# curl is for the health check.
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --create-home --home-dir /var/lib/entable entable
COPY --from=build /build/target/entable.jar /opt/entable/entable.jar
USER 10001
# Without ENTABLE_DB, the H2 database is in entable-data here.
WORKDIR /var/lib/entable
VOLUME /var/lib/entable
# Any host but loopback needs ENTABLE_TOKEN, so a container without one refuses to start.
ENV ENTABLE_HOST=0.0.0.0
ENV ENTABLE_PORT=7070
EXPOSE 7070
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD curl -fsS --noproxy '*' "http://127.0.0.1:$ENTABLE_PORT/health"
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=70", "-jar", "/opt/entable/entable.jar"]
CMD ["serve"]
