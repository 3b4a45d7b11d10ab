openapi: 3.0.3
info:
  title: Entable
  version: '1'
  description: |
    An entity component system whose state lives in SQL tables.

    - A body is JSON, with comments and trailing commas allowed, unless its Content-Type names YAML or the route takes SQL. A player's cannot be YAML.
    - Unknown keys and query parameters are errors. Answers may gain keys.
    - Every change takes `Entable-Actor` and `Entable-Reason`, which the audit records.
    - A change is answered once it is on disk, and a refused one changes nothing.
    - Where servers share a PostgreSQL, a request about another server's world is answered with 307, and a
      player's with 421.
    - `x-access` lists who may call an operation once the server has a token: `anyone`, or the holders of the `full`
      token, the `read` token and a `player`'s.
    - Values of `long` fields are exact to 64 bits, which is more than `JSON.parse` keeps.
servers:
  - url: /
security:
  - token: []
  - {}
tags:
  - {name: Worlds, description: Game states and their settings.}
  - {name: Ticks, description: 'Ticks, their input and their systems.'}
  - {name: Definitions, description: Components and assemblages.}
  - {name: Entities, description: Entities and their values.}
  - {name: Players, description: 'Commands, and what players may do and see.'}
  - {name: Saves, description: A world as SQL.}
  - {name: History, description: Changes as they happen and as they happened.}
  - {name: Monitoring, description: Health and metrics.}
  - {name: Pages, description: Static pages for browsers.}

paths:
  /api/v1/worlds:
    get:
      operationId: listWorlds
      x-access: [full, read]
      tags: [Worlds]
      summary: List the worlds
      responses:
        '200':
          description: The worlds, by name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/WorldList'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: createWorld
      x-access: [full]
      tags: [Worlds]
      summary: Create or fork a world
      description: The new world is paused.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewWorld'}
      responses:
        '201':
          description: The new world.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: getWorld
      x-access: [full, read]
      tags: [Worlds]
      summary: Read the status of a world
      responses:
        '200':
          description: The world.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateWorld
      x-access: [full]
      tags: [Worlds]
      summary: Run, pause or configure a world
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/WorldSettings'}
      responses:
        '200':
          description: The world as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteWorld
      x-access: [full]
      tags: [Worlds]
      summary: Delete a world with its tables
      responses:
        '204':
          description: The world is gone.
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/close:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: closeWorld
      x-access: [full]
      tags: [Worlds]
      summary: Commit a world and let go of its tables
      description: >-
        A SQL tool may then edit them. Until the world is opened, also after a restart, no server takes it, and its
        routes answer 409 `world_closed`. Closing a closed world does nothing.
      responses:
        '200':
          description: The world as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/open:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: openWorld
      x-access: [full]
      tags: [Worlds]
      summary: Open a closed world
      description: >-
        It is read from its tables, and resumes if it was running. If they are refused, it stays closed. Opening an
        open world does nothing.
      responses:
        '200':
          description: The world as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/games:
    get:
      operationId: listGames
      x-access: [full, read]
      tags: [Worlds]
      summary: List the games that a world can run
      responses:
        '200':
          description: The games, by name.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GameList'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/ticks:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: runTicks
      x-access: [full]
      tags: [Ticks]
      summary: Run ticks in a paused world
      description: >-
        If a system throws, its tick is undone, the earlier ticks stay, and the answer is 409 `system_failed`.
        A pause, a load or a rewind ends the ticks early; the answer's `tick` says how far they got.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/TickRequest'}
      responses:
        '200':
          description: The world after the ticks.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/events:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listEventTypes
      x-access: [full, read]
      tags: [Ticks]
      summary: List the events that the game declares as input
      responses:
        '200':
          description: The types with their fields.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessageTypeList'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: sendEvent
      x-access: [full, player]
      tags: [Ticks]
      summary: Send input to the next tick
      description: A player may send the types in its token's `send`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewEvent'}
      responses:
        '202':
          description: The event is queued. Its effects are on disk once that tick is.
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/commands:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listCommands
      x-access: [full, read]
      tags: [Players]
      summary: List the game's commands
      responses:
        '200':
          description: The commands with their fields.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessageTypeList'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/commands/{name}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/name'
    post:
      operationId: callCommand
      x-access: [full, player]
      tags: [Players]
      summary: Call a command
      description: >-
        The game answers it in a write of its own. A player may call those in its token's `call`, and is the actor. A
        refusal by the game is 422 `command_refused`, and a fault of the game 500 `command_failed`.
      parameters:
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        description: The command's fields. One that is left out takes its default.
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Values'}
      responses:
        '200':
          description: The result, once the write is on disk.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CommandResult'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/tokens:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: createToken
      x-access: [full]
      tags: [Players]
      summary: Make a player's token
      description: It needs a `--token` of at least 32 characters. Nothing is stored, and every server with that token accepts it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/NewToken'}
      responses:
        '200':
          description: The token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerToken'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/view:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: followView
      x-access: [player]
      tags: [Players]
      summary: Follow what a player sees
      description: >-
        The messages of the change stream, for the entities and components in the token's `see` and the events in its
        `hear`. Entities have no `label` or `assemblage`, and events no `sender`. It ends with an `error` when the token expires.
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              example: |
                event: snapshot
                data: {"epoch":1,"tick":7,"items":[{"id":3,"active":true,"components":{"Wallet":{"gold":5}}}]}
        '429': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/types.d.ts:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: getClientTypes
      x-access: [full, read]
      tags: [Players]
      summary: Get the TypeScript declarations of `/client.js` for a world
      description: They have its components, and its game's inputs and commands. Save them as `client.d.ts` beside `client.js`.
      responses:
        '200':
          description: The declarations.
          content:
            text/plain:
              schema: {type: string}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/systems:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listSystems
      x-access: [full, read]
      tags: [Ticks]
      summary: List the systems
      responses:
        '200':
          description: The systems, in the order in which they run.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SystemList'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/systems/{name}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/name'
    patch:
      operationId: updateSystem
      x-access: [full]
      tags: [Ticks]
      summary: Switch a system on or off
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SystemSettings'}
      responses:
        '200':
          description: The system as it is now.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SystemStatus'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/components:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listComponents
      x-access: [full, read]
      tags: [Definitions]
      summary: List the components
      parameters:
        - $ref: '#/components/parameters/at'
      responses:
        '200':
          description: The components, in the order of their creation.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ComponentList'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/components/{name}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/name'
    get:
      operationId: getComponent
      x-access: [full, read]
      tags: [Definitions]
      summary: Read a component
      responses:
        '200':
          description: The component.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Component'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: putComponent
      x-access: [full]
      tags: [Definitions]
      summary: Define or replace a component
      description: Migrates its rows and the assemblages that use it. It accepts what GET gives.
      parameters:
        - $ref: '#/components/parameters/force'
        - $ref: '#/components/parameters/propagate'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ComponentDefinition'}
          application/yaml:
            schema: {$ref: '#/components/schemas/ComponentDefinition'}
      responses:
        '200':
          description: The component was replaced.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Component'}
        '201':
          description: The component is new.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Component'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteComponent
      x-access: [full]
      tags: [Definitions]
      summary: Delete a component
      parameters:
        - $ref: '#/components/parameters/force'
      responses:
        '204':
          description: The component is gone.
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/assemblages:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listAssemblages
      x-access: [full, read]
      tags: [Definitions]
      summary: List the assemblages
      parameters:
        - name: format
          in: query
          description: '`csv` gives a sheet of what each assemblage itself sets, which `applyDefinitions` accepts.'
          schema: {type: string, enum: [json, csv]}
        - $ref: '#/components/parameters/at'
      responses:
        '200':
          description: The assemblages, in the order of their creation.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AssemblageList'}
            text/csv:
              schema: {type: string}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/assemblages/{name}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/name'
    get:
      operationId: getAssemblage
      x-access: [full, read]
      tags: [Definitions]
      summary: Read an assemblage
      responses:
        '200':
          description: The assemblage, as written and as resolved.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Assemblage'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: putAssemblage
      x-access: [full]
      tags: [Definitions]
      summary: Define or replace an assemblage
      description: Entities that were spawned from it stay as they are, unless you propagate. It accepts what GET gives.
      parameters:
        - $ref: '#/components/parameters/infer'
        - $ref: '#/components/parameters/force'
        - $ref: '#/components/parameters/propagate'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AssemblageDefinition'}
          application/yaml:
            schema: {$ref: '#/components/schemas/AssemblageDefinition'}
      responses:
        '200':
          description: The assemblage was replaced.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Assemblage'}
        '201':
          description: The assemblage is new.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Assemblage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: patchAssemblage
      x-access: [full]
      tags: [Definitions]
      summary: Change part of an assemblage
      parameters:
        - $ref: '#/components/parameters/infer'
        - $ref: '#/components/parameters/propagate'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/AssemblagePatch'}
          application/yaml:
            schema: {$ref: '#/components/schemas/AssemblagePatch'}
      responses:
        '200':
          description: The assemblage afterwards.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Assemblage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: deleteAssemblage
      x-access: [full]
      tags: [Definitions]
      summary: Delete an assemblage
      parameters:
        - $ref: '#/components/parameters/force'
      responses:
        '204':
          description: The assemblage is gone; its entities stay.
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/definitions:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: getDefinitions
      x-access: [full, read]
      tags: [Definitions]
      summary: Export all definitions
      responses:
        '200':
          description: A document that POST accepts.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Definitions'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: applyDefinitions
      x-access: [full]
      tags: [Definitions]
      summary: Apply many definitions
      description: >-
        In any order, all or nothing. Each replaces its namesake whole, and applying twice changes nothing.
        Patches apply last. A `text/csv` body is a sheet: a table of patches that also creates the assemblages that are
        new, with the columns `assemblage`, `extends`, `description`, `Component.field` and `Component`. Its faults
        have the row as their `line`.
      parameters:
        - $ref: '#/components/parameters/infer'
        - $ref: '#/components/parameters/force'
        - $ref: '#/components/parameters/dryRun'
        - $ref: '#/components/parameters/propagate'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Definitions'}
          application/yaml:
            schema: {$ref: '#/components/schemas/Definitions'}
          text/csv:
            schema: {type: string}
      responses:
        '200':
          description: What changed, or would change.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/DefineReport'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/entities:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listEntities
      x-access: [full, read]
      tags: [Entities]
      summary: List the entities that match
      parameters:
        - $ref: '#/components/parameters/with'
        - $ref: '#/components/parameters/without'
        - $ref: '#/components/parameters/assemblage'
        - $ref: '#/components/parameters/label'
        - $ref: '#/components/parameters/active'
        - $ref: '#/components/parameters/where'
        - $ref: '#/components/parameters/select'
        - $ref: '#/components/parameters/limit'
        - $ref: '#/components/parameters/after'
        - $ref: '#/components/parameters/at'
        - $ref: '#/components/parameters/extends'
        - $ref: '#/components/parameters/orderBy'
        - $ref: '#/components/parameters/offset'
        - $ref: '#/components/parameters/total'
      responses:
        '200':
          description: One page, in ascending id or as `orderBy` says.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/EntityPage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: spawnEntities
      x-access: [full]
      tags: [Entities]
      summary: Spawn one entity or many
      parameters:
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Spawn'}
      responses:
        '201':
          description: The entity; with `count`, only `ids`.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Spawned'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateEntities
      x-access: [full]
      tags: [Entities]
      summary: Change all entities that match
      description: At least one filter is required.
      parameters:
        - $ref: '#/components/parameters/with'
        - $ref: '#/components/parameters/without'
        - $ref: '#/components/parameters/assemblage'
        - $ref: '#/components/parameters/label'
        - $ref: '#/components/parameters/active'
        - $ref: '#/components/parameters/where'
        - $ref: '#/components/parameters/extends'
        - $ref: '#/components/parameters/dryRun'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntityPatch'}
          application/merge-patch+json:
            schema: {$ref: '#/components/schemas/EntityPatch'}
      responses:
        '200':
          description: How many matched.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Count'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: destroyEntities
      x-access: [full]
      tags: [Entities]
      summary: Destroy all entities that match
      description: At least one filter is required.
      parameters:
        - $ref: '#/components/parameters/with'
        - $ref: '#/components/parameters/without'
        - $ref: '#/components/parameters/assemblage'
        - $ref: '#/components/parameters/label'
        - $ref: '#/components/parameters/active'
        - $ref: '#/components/parameters/where'
        - $ref: '#/components/parameters/extends'
        - $ref: '#/components/parameters/dryRun'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      responses:
        '200':
          description: How many matched, not counting those that `onDestroy` took with them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Count'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/entities/{id}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/id'
    get:
      operationId: getEntity
      x-access: [full, read]
      tags: [Entities]
      summary: Read an entity
      parameters:
        - $ref: '#/components/parameters/at'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: The entity.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entity'}
        '304': {$ref: '#/components/responses/NotModified'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateEntity
      x-access: [full]
      tags: [Entities]
      summary: Change an entity
      description: >-
        A `json` field is replaced whole, unless it has `merge` or the body is a merge patch (RFC 7396), which is merged
        into it.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/EntityPatch'}
          application/merge-patch+json:
            schema: {$ref: '#/components/schemas/EntityPatch'}
      responses:
        '200':
          description: The entity as it is now.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Entity'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: destroyEntity
      x-access: [full]
      tags: [Entities]
      summary: Destroy an entity
      parameters:
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      responses:
        '204':
          description: The entity is gone.
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/entities/{id}/components/{name}:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/id'
      - $ref: '#/components/parameters/name'
    get:
      operationId: getEntityComponent
      x-access: [full, read]
      tags: [Entities]
      summary: Read one component's values
      parameters:
        - $ref: '#/components/parameters/at'
        - $ref: '#/components/parameters/ifNoneMatch'
      responses:
        '200':
          description: The values.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Values'}
        '304': {$ref: '#/components/responses/NotModified'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: putEntityComponent
      x-access: [full]
      tags: [Entities]
      summary: Replace one component's values
      description: Fields that are not named take their defaults.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Values'}
      responses:
        '200':
          description: The values as they are now.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Values'}
        '201':
          description: The component was added.
          headers:
            Location: {$ref: '#/components/headers/Location'}
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Values'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '#/components/responses/Problem'}
    patch:
      operationId: updateEntityComponent
      x-access: [full]
      tags: [Entities]
      summary: Set some of one component's values
      description: Adds the component if the entity lacks it.
      parameters:
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Values'}
          application/merge-patch+json:
            schema: {$ref: '#/components/schemas/Values'}
      responses:
        '200':
          description: The values as they are now.
          headers:
            ETag: {$ref: '#/components/headers/ETag'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Values'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '#/components/responses/Problem'}
    delete:
      operationId: removeEntityComponent
      x-access: [full]
      tags: [Entities]
      summary: Remove a component from an entity
      parameters:
        - $ref: '#/components/parameters/ifMatch'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      responses:
        '204':
          description: The component is removed.
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/Stale'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/entities/{id}/referrers:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/id'
    get:
      operationId: listReferrers
      x-access: [full, read]
      tags: [Entities]
      summary: List the fields that name an entity
      parameters:
        - $ref: '#/components/parameters/at'
      responses:
        '200':
          description: The fields, by ascending id of their holders.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ReferrerList'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/batch:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: runBatch
      x-access: [full]
      tags: [Entities]
      summary: Spawn, change and destroy together
      description: >-
        All or nothing. `"@boss"` stands for the entity spawned with `as: boss`, in any `id` or entity field, earlier
        or later. Every `ifMatch` is compared with the state before the batch. Destroys apply last.
      parameters:
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Batch'}
      responses:
        '200':
          description: The ids of the named spawns.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/BatchResult'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/Stale'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/save:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: saveWorld
      x-access: [full, read]
      tags: [Saves]
      summary: Download a world, or a part of it, as SQL
      description: >-
        Streamed from one tick while the world goes on. A failure halfway cuts the connection. With a filter or `follow`
        it is a partial save: the matches, their children, what is tied to them, and the definitions that they need.
        References that leave it are cleared.
      parameters:
        - $ref: '#/components/parameters/at'
        - $ref: '#/components/parameters/with'
        - $ref: '#/components/parameters/without'
        - $ref: '#/components/parameters/assemblage'
        - $ref: '#/components/parameters/label'
        - $ref: '#/components/parameters/active'
        - $ref: '#/components/parameters/where'
        - name: follow
          in: query
          description: Entity and entities fields to follow in both directions, such as `Owned.owner,Bag.items`.
          schema: {type: string}
        - $ref: '#/components/parameters/extends'
      responses:
        '200':
          description: SQL that runs in H2, PostgreSQL and SQLite.
          content:
            application/sql:
              schema: {type: string, format: binary}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}
    post:
      operationId: mergeSave
      x-access: [full]
      tags: [Saves]
      summary: Add a save's entities to a world
      description: >-
        One write, under new ids, with the references among them renumbered. Definitions that the world lacks are added,
        and its own win. A field that it lacks, a value that does not convert exactly, a singleton that is taken, and
        another game or game version are 409.
      parameters:
        - $ref: '#/components/parameters/dryRun'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/sql:
            schema: {type: string}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: The entities were added, or would be.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MergeReport'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}
    put:
      operationId: loadWorld
      x-access: [full]
      tags: [Saves]
      summary: Replace or create a world from a save
      description: >-
        All or nothing; the world is then paused. The save is read as data and never executed. It may be edited,
        gzipped, or a dump by `sqlite3`, `pg_dump` or H2.
      parameters:
        - $ref: '#/components/parameters/dryRun'
        - name: force
          in: query
          description: Replace a closed world, or a world by a partial save, and go ahead where `keepAssemblages` loses saved values.
          schema: {type: boolean}
        - name: keepAssemblages
          in: query
          description: Keep the world's present assemblages, and the components that they use, in place of the save's.
          schema: {type: boolean}
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          application/sql:
            schema: {type: string}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        '200':
          description: The world was replaced, or the save was only checked.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoadReport'}
        '201':
          description: The world is new.
          headers:
            Location: {$ref: '#/components/headers/Location'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/LoadReport'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/sql:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: runSelect
      x-access: [full]
      tags: [Saves]
      summary: Run one SELECT on a world's tables, or one UPDATE or DELETE
      description: >-
        A SELECT sees a commit no older than the request. With `write=true` the statement is one UPDATE of a `k_` table,
        or one DELETE from such a table or from `entity`, and is one ordinary write between two ticks. A body that
        starts with `{` is JSON, whatever its Content-Type.
      parameters:
        - name: write
          in: query
          description: Run an UPDATE or a DELETE. Without it the route only reads.
          schema: {type: boolean}
        - $ref: '#/components/parameters/dryRun'
        - $ref: '#/components/parameters/idempotencyKey'
        - $ref: '#/components/parameters/actor'
        - $ref: '#/components/parameters/reason'
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string}
            example: SELECT knowledge_id, x, y FROM k_position ORDER BY x
          application/json:
            schema: {$ref: '#/components/schemas/SqlRequest'}
      responses:
        '200':
          description: The rows, or for a write their `count`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/SqlResult'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/changes:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: followChanges
      x-access: [full, read]
      tags: [History]
      summary: Follow the entities that match
      description: >-
        Server-sent events. First comes `snapshot` (a `Snapshot`), then `change` (a `Change`), at most about 60 a
        second. A slow client gets merged changes. A later `snapshot`, as after a load, replaces all that came before.
        `error` (a `Problem`) ends the stream.
      parameters:
        - $ref: '#/components/parameters/with'
        - $ref: '#/components/parameters/without'
        - $ref: '#/components/parameters/assemblage'
        - $ref: '#/components/parameters/label'
        - $ref: '#/components/parameters/active'
        - $ref: '#/components/parameters/where'
        - $ref: '#/components/parameters/select'
        - $ref: '#/components/parameters/extends'
        - name: events
          in: query
          description: The types of event to send, between commas. Empty means none; without it, all are sent.
          schema: {type: string}
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema: {type: string}
              example: |
                event: snapshot
                data: {"epoch":1,"tick":7,"items":[]}

                event: change
                data: {"epoch":1,"tick":8,"entered":[],"changed":[],"left":[],"events":[]}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/Busy'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/entities/{id}/history:
    parameters:
      - $ref: '#/components/parameters/world'
      - $ref: '#/components/parameters/id'
    get:
      operationId: getEntityHistory
      x-access: [full, read]
      tags: [History]
      summary: List the changes to an entity
      description: Covers the last `history` ticks of the world.
      parameters:
        - name: component
          in: query
          description: Only the changes to this component.
          schema: {type: string}
      responses:
        '200':
          description: The changes, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/FieldChangeList'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/audit:
    parameters:
      - $ref: '#/components/parameters/world'
    get:
      operationId: listAudit
      x-access: [full, read]
      tags: [History]
      summary: List the changes to audited components
      parameters:
        - name: entity
          in: query
          description: Only those of this entity, which need not exist any more.
          schema: {type: integer, format: int64, minimum: 1}
        - name: component
          in: query
          description: Only those of the component that had this name.
          schema: {type: string}
        - name: actor
          in: query
          description: Only those of this actor.
          schema: {type: string}
        - name: since
          in: query
          description: Only those at or after this time.
          schema: {type: string, format: date-time}
        - $ref: '#/components/parameters/limit'
        - name: after
          in: query
          description: Only earlier entries. Pass the `next` of the page before.
          schema: {type: integer, format: int64, minimum: 1}
      responses:
        '200':
          description: One page, newest first. A page of long values may have fewer than `limit`.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/AuditPage'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/OverLimit'}
        default: {$ref: '#/components/responses/Problem'}

  /api/v1/worlds/{world}/rewind:
    parameters:
      - $ref: '#/components/parameters/world'
    post:
      operationId: rewindWorld
      x-access: [full]
      tags: [History]
      summary: Take a world back to a past tick
      description: Its definitions, its id counter and its tables go back too.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Rewind'}
      responses:
        '200':
          description: The world, paused.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/World'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        default: {$ref: '#/components/responses/Problem'}

  /health:
    get:
      operationId: getHealth
      x-access: [anyone]
      tags: [Monitoring]
      summary: Check the server and its database
      security: []
      responses:
        '200':
          description: The database answers, every open world can commit, and not every world has a problem.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Health'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Problem'}

  /metrics:
    get:
      operationId: getMetrics
      x-access: [full, read]
      tags: [Monitoring]
      summary: Read the metrics
      responses:
        '200':
          description: The metrics in Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: '#/components/responses/Problem'}

  /openapi.yaml:
    get:
      operationId: getOpenApi
      x-access: [anyone]
      tags: [Pages]
      summary: This document
      security: []
      responses:
        '200':
          description: The document.
          content:
            application/yaml:
              schema: {type: string}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /client.js:
    get:
      operationId: getClient
      x-access: [anyone]
      tags: [Pages]
      summary: The JavaScript client for players, an ES module
      security: []
      responses:
        '200': {$ref: '#/components/responses/File'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /:
    get:
      operationId: getInspector
      x-access: [anyone]
      tags: [Pages]
      summary: The inspector
      security: []
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /inspector/{file}:
    parameters:
      - $ref: '#/components/parameters/file'
    get:
      operationId: getInspectorFile
      x-access: [anyone]
      tags: [Pages]
      summary: A file of the inspector
      security: []
      responses:
        '200': {$ref: '#/components/responses/File'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /docs:
    get:
      operationId: getApiBrowser
      x-access: [anyone]
      tags: [Pages]
      summary: The API browser
      security: []
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /docs/{file}:
    parameters:
      - $ref: '#/components/parameters/file'
    get:
      operationId: getApiBrowserFile
      x-access: [anyone]
      tags: [Pages]
      summary: A file of the API browser
      security: []
      responses:
        '200': {$ref: '#/components/responses/File'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /docs/swagger-ui/{file}:
    parameters:
      - $ref: '#/components/parameters/file'
    get:
      operationId: getSwaggerUiFile
      x-access: [anyone]
      tags: [Pages]
      summary: A file of Swagger UI
      security: []
      responses:
        '200': {$ref: '#/components/responses/File'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

  /games/{game}/:
    parameters:
      - $ref: '#/components/parameters/game'
    get:
      operationId: getGamePage
      x-access: [anyone]
      tags: [Pages]
      summary: A game's page
      security: []
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '304': {$ref: '#/components/responses/NotModified'}
        '308':
          description: The path lacked its last slash.
          headers:
            Location: {$ref: '#/components/headers/Location'}
        default: {$ref: '#/components/responses/Problem'}

  /games/{game}/{file}:
    parameters:
      - $ref: '#/components/parameters/game'
      - $ref: '#/components/parameters/file'
    get:
      operationId: getGameFile
      x-access: [anyone]
      tags: [Pages]
      summary: A file beside a game's page
      security: []
      responses:
        '200': {$ref: '#/components/responses/File'}
        '304': {$ref: '#/components/responses/NotModified'}
        default: {$ref: '#/components/responses/Problem'}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: Needed only if the server was started with `--token`. The `--read-token` allows GET only, and a player's token three routes.

  parameters:
    world:
      name: world
      in: path
      required: true
      description: The world's name.
      schema: {type: string, pattern: '^[a-z][a-z0-9_]{0,39}$'}
      example: main
    name:
      name: name
      in: path
      required: true
      description: A case-sensitive name, percent-encoded.
      schema: {type: string, minLength: 1, maxLength: 128}
      example: Position
    id:
      name: id
      in: path
      required: true
      description: The entity's id.
      schema: {type: integer, format: int64, minimum: 1}
      example: 1
    game:
      name: game
      in: path
      required: true
      description: The game's name.
      schema: {type: string}
      example: arena
    file:
      name: file
      in: path
      required: true
      description: A relative path, which may have slashes.
      schema: {type: string}
    with:
      name: with
      in: query
      description: Only entities that have all of these components.
      explode: false
      schema: {type: array, items: {type: string}}
    without:
      name: without
      in: query
      description: Only entities that have none of these components.
      explode: false
      schema: {type: array, items: {type: string}}
    assemblage:
      name: assemblage
      in: query
      description: Only entities spawned from this assemblage.
      schema: {type: string}
    extends:
      name: extends
      in: query
      description: Only entities spawned from this assemblage, or from one that extends it, directly or not.
      schema: {type: string}
    label:
      name: label
      in: query
      description: Only entities with this label.
      schema: {type: string}
    active:
      name: active
      in: query
      description: Only the active entities, or only the inactive ones. Without it, both.
      schema: {type: boolean}
    where:
      name: where
      in: query
      description: >-
        A condition, such as `Health.hp < Health.max and AI.state in ('CHASE')`. A test on a component that the entity
        lacks is false. It has arithmetic, `between`, `like`, `has(C)`, `distance(...)`, paths into `json` fields, and
        `->` to read through an entity; the manual's page on expressions is the reference.
      schema: {type: string}
    select:
      name: select
      in: query
      description: The components to show. Empty shows none; without it, all.
      explode: false
      schema: {type: array, items: {type: string}}
    limit:
      name: limit
      in: query
      description: The most items on one page.
      schema: {type: integer, format: int32, minimum: 1, maximum: 10000, default: 100}
    after:
      name: after
      in: query
      description: Only higher ids. Pass the `next` of the page before.
      schema: {type: integer, format: int64, minimum: 0}
    orderBy:
      name: orderBy
      in: query
      description: >-
        Up to 8 expressions to sort by, such as `Player.score desc,label`. Ties go by id, and entities without a value
        come last. With it, `offset` pages and `next` is null.
      schema: {type: string}
    offset:
      name: offset
      in: query
      description: How many entities to skip. Only with `orderBy`.
      schema: {type: integer, format: int32, minimum: 0, maximum: 100000}
    total:
      name: total
      in: query
      description: False skips counting the matches, and answers a `total` of -1.
      schema: {type: boolean}
    at:
      name: at
      in: query
      description: Read one of the last `history` ticks, with the writes that followed it.
      schema: {type: integer, format: int64, minimum: 0}
    force:
      name: force
      in: query
      description: Go ahead where stored values are lost.
      schema: {type: boolean}
    infer:
      name: infer
      in: query
      description: Declare the components and fields that the assemblages use and nobody declared.
      schema: {type: boolean}
    propagate:
      name: propagate
      in: query
      description: Carry changed templates to the living entities, wherever those still have the old values.
      schema: {type: boolean}
    dryRun:
      name: dryRun
      in: query
      description: Check and report, but change nothing.
      schema: {type: boolean}
    ifMatch:
      name: If-Match
      in: header
      description: Go ahead only if the ETag is still this one. A change takes the entity's ETag or the component's.
      schema: {type: string}
    ifNoneMatch:
      name: If-None-Match
      in: header
      description: Answer 304 if the ETag is still this one.
      schema: {type: string}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a retry safe for 24 hours. A repeat changes nothing, and gets the first answer with
        `Idempotent-Replayed: true`. The same key with another method, path, query or body is 422.
      schema: {type: string, minLength: 1, maxLength: 255}
    actor:
      name: Entable-Actor
      in: header
      description: Who makes the change, for the audit. In UTF-8.
      schema: {type: string, maxLength: 200}
    reason:
      name: Entable-Reason
      in: header
      description: Why, for the audit. In UTF-8.
      schema: {type: string, maxLength: 1000}

  headers:
    ETag:
      description: Made of the content and the world's epoch, so a value that changed and came back has its former ETag.
      schema: {type: string}
    Location:
      description: Where it is.
      schema: {type: string}
    Retry-After:
      description: The seconds to wait.
      schema: {type: integer}

  responses:
    Page:
      description: The page.
      content:
        text/html:
          schema: {type: string}
    File:
      description: The file, with the media type that its name implies.
      content:
        '*/*':
          schema: {type: string, format: binary}
    NotModified:
      description: The ETag is still the one in `If-None-Match`.
    BadRequest:
      description: The input is wrong, or names something unknown.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: A name or an id in the path is unknown.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Conflict:
      description: The request clashes with the stored state.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Stale:
      description: The ETag has changed (`stale`), or an `if` is false (`condition_failed`).
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    OverLimit:
      description: The request is over a limit.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Busy:
      description: A queue is full; the same request can succeed later.
      headers:
        Retry-After: {$ref: '#/components/headers/Retry-After'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: The database does not answer, a world cannot commit, or no world can be served.
      headers:
        Retry-After: {$ref: '#/components/headers/Retry-After'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Problem:
      description: >-
        Any other refusal: 307 to the world's owner (421 for a player), 401 without the token, 403 for the read token or a foreign origin
        or host, 422 for a reused key, 429 when the server is busy, 503 while the database is down.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    Problem:
      type: object
      description: An error (RFC 9457). The first fault stands at the top.
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, format: int32}
        code: {type: string, description: 'A stable name for the kind of fault, such as `unknown_component`.'}
        detail: {type: string, description: 'Culprit, reason and fix.'}
        pointer: {type: string, description: Where it is in the body (RFC 6901).}
        line: {type: integer, format: int64}
        column: {type: integer, format: int32}
        errors:
          type: array
          items: {$ref: '#/components/schemas/Fault'}
          description: Every fault, when there are several.
        owner: {type: string, description: 'With 421, the address of the server that owns the world.'}
      example:
        type: about:blank
        title: Bad Request
        status: 400
        code: unknown_component
        detail: Component 'Helth' is not defined. Did you mean 'Health'?
        pointer: /components/Helth
        line: 1
    Fault:
      type: object
      required: [code, detail]
      properties:
        code: {type: string, description: 'A stable name for the kind of fault, such as `unknown_component`.'}
        detail: {type: string, description: 'Culprit, reason and fix.'}
        pointer: {type: string, description: Where it is in the body (RFC 6901).}
        line: {type: integer, format: int64}
        column: {type: integer, format: int32}
    World:
      type: object
      required:
        [name, game, epoch, tick, committedTick, running, tickRate, seed, history, oldestTick, entityCount, lastError]
      properties:
        name: {type: string}
        game: {type: string, nullable: true}
        epoch: {type: integer, format: int64, description: 'Changes on a load, a rewind and a lossy recovery.'}
        tick: {type: integer, format: int64, description: The last visible tick.}
        committedTick: {type: integer, format: int64, description: 'The last tick on disk, in the tables or the journal.'}
        tableTick: {type: integer, format: int64, description: The tick that the tables hold.}
        running: {type: boolean}
        tickRate: {type: number, format: double, description: Ticks a second.}
        speed: {type: number, format: double, description: The ticks that run in the time of one.}
        seed: {type: integer, format: int64}
        history: {type: integer, format: int32, description: How many past ticks it keeps in memory.}
        oldestTick: {type: integer, format: int64, description: The oldest tick that `at` can read now.}
        entityCount: {type: integer, format: int64}
        lastError: {$ref: '#/components/schemas/TickFailure'}
        closed: {type: boolean, description: Present and true while it is closed for outside edits.}
        problem: {$ref: '#/components/schemas/WorldProblem'}
        owner: {type: string, description: 'In the list of worlds, the address of another server that owns it.'}
      example:
        name: main
        game: bounce
        epoch: 1
        tick: 60
        committedTick: 60
        tableTick: 60
        running: false
        tickRate: 60.0
        speed: 1.0
        seed: 0
        history: 600
        oldestTick: 0
        entityCount: 53
        lastError: null
    WorldProblem:
      type: object
      description: Present while a world cannot be opened, has lost its tables, or is stuck in a tick.
      required: [code, detail]
      properties:
        code: {type: string, description: 'An error code, such as `world_stuck` or `newer_version`.'}
        detail: {type: string}
    TickFailure:
      type: object
      nullable: true
      description: Why a world paused itself; null again after a tick that succeeds.
      required: [system, tick, cause]
      properties:
        system: {type: string}
        tick: {type: integer, format: int64, description: The tick that was undone.}
        cause: {type: string}
    WorldList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/World'}}
    NewWorld:
      type: object
      description: With `forkOf`, the only other keys are `name` and `at`.
      required: [name]
      properties:
        name: {type: string, pattern: '^[a-z][a-z0-9_]{0,39}$'}
        game: {type: string, nullable: true}
        populate: {type: boolean, description: Whether the game's starting entities are spawned; true unless given.}
        seed: {type: integer, format: int64, description: 0 unless given.}
        tickRate: {type: number, format: double, minimum: 0.001, maximum: 100000, description: 60 unless given.}
        history: {type: integer, format: int32, minimum: 0, description: 0 unless given.}
        forkOf: {type: string, description: The world to copy.}
        at: {type: integer, format: int64, minimum: 0, description: The past tick of `forkOf` to copy.}
      example: {name: demo, game: bounce, history: 600}
    WorldSettings:
      type: object
      properties:
        running: {type: boolean}
        tickRate: {type: number, format: double, minimum: 0.001, maximum: 100000}
        speed: {type: number, format: double, minimum: 0.001, maximum: 1000, description: '`dt` stays as it is.'}
        history: {type: integer, format: int32, minimum: 0}
        game: {type: string, description: 'Gives this game to a world that has none, without its starting entities.'}
      example: {running: true}
    Game:
      type: object
      required: [name, version, page]
      properties:
        name: {type: string}
        version: {type: integer, format: int32}
        page: {type: string, nullable: true, description: The path of the page on which it is played.}
      example: {name: arena, version: 1, page: /games/arena/}
    GameList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Game'}}
    TickRequest:
      type: object
      properties:
        count: {type: integer, format: int32, minimum: 1, description: 1 unless given.}
      example: {count: 60}
    Rewind:
      type: object
      required: [tick]
      properties:
        tick: {type: integer, format: int64, minimum: 0}
      example: {tick: 30}
    NewEvent:
      type: object
      required: [type]
      properties:
        type: {type: string, minLength: 1, maxLength: 128}
        data: {nullable: true, description: Any JSON value.}
      example: {type: Move, data: {dx: 1, dy: 0}}
    Event:
      type: object
      required: [type, tick, data]
      properties:
        type: {type: string}
        tick: {type: integer, format: int64}
        data: {nullable: true, description: Any JSON value.}
        sender: {$ref: '#/components/schemas/Sender'}
    Sender:
      type: object
      description: The player who sent an event. Other events have none.
      required: [subject, entity]
      properties:
        subject: {type: string}
        entity: {type: integer, format: int64, nullable: true, description: Its `@me` as the tick began.}
    MessageType:
      type: object
      description: A command or an event.
      required: [name, description, fields]
      properties:
        name: {type: string}
        description: {type: string}
        fields: {type: object, additionalProperties: {$ref: '#/components/schemas/FieldDefinition'}}
    MessageTypeList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/MessageType'}}
    CommandResult:
      type: object
      required: [tick, result]
      properties:
        tick: {type: integer, format: int64, description: The tick after which it ran.}
        result: {nullable: true, description: What the game returned.}
    NewToken:
      type: object
      required: [subject]
      properties:
        subject: {type: string, minLength: 1, maxLength: 200, description: The player's name or id.}
        expiresIn: {type: integer, format: int32, minimum: 1, maximum: 86400, default: 3600, description: In seconds.}
        me: {type: string, description: 'A condition, which may use `:subject`. The lowest id that matches is `@me`.'}
        send: {type: array, items: {type: string}, description: The types of event that it may send.}
        call: {type: array, items: {type: string}, description: The commands that it may call.}
        hear: {type: array, items: {type: string}, description: The types of event that its view carries.}
        see: {type: array, maxItems: 10, items: {$ref: '#/components/schemas/SeeRule'}}
      example:
        subject: ann
        me: Account.name = :subject
        send: [Move]
        call: [Buy]
        hear: [Died]
        see:
          - {where: id = @me, select: [Position, Wallet]}
          - {where: 'distance(Position, @me) < 50', select: [Position, Sprite]}
    SeeRule:
      type: object
      required: [select]
      properties:
        where: {type: string, description: 'A condition, which may use `@me` and `:subject`. Without it, all entities.'}
        select: {type: array, items: {type: string}, description: The components to show of its matches.}
    PlayerToken:
      type: object
      required: [token, expiresAt]
      properties:
        token: {type: string, description: A JWT.}
        expiresAt: {type: string, description: An instant in UTC.}
    SystemStatus:
      type: object
      required: [name, priority, enabled, requires, without, matches, lastMicros]
      properties:
        name: {type: string}
        priority: {type: integer, format: int32, description: Lower runs first.}
        enabled: {type: boolean}
        requires: {type: array, items: {type: string}, description: The components that its entities have.}
        without: {type: array, items: {type: string}, description: The components that its entities lack.}
        matches: {type: integer, format: int64}
        lastMicros: {type: integer, format: int64, description: How long its last run took.}
      example:
        name: movement
        priority: 0
        enabled: true
        requires: [Position, Velocity]
        without: []
        matches: 13
        lastMicros: 4
    SystemList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/SystemStatus'}}
    SystemSettings:
      type: object
      properties:
        enabled: {type: boolean}
      example: {enabled: false}
    FieldType:
      type: string
      enum: [int, long, float, double, bool, text, enum, entity, json, entities]
    OnDestroy:
      type: string
      description: What happens to an entity field, or to its holder, when the entity that it names is destroyed.
      enum: [clear, destroy]
    FieldDefinition:
      type: object
      description: >-
        A field in its long form. A request may give the type's name alone in its place, as in `x: double`.
      required: [type]
      properties:
        type: {$ref: '#/components/schemas/FieldType'}
        default: {nullable: true, description: A value of the field's type.}
        values: {type: array, items: {type: string}, description: The values of an enum.}
        optional: {type: boolean, description: 'Whether a number, bool, text or enum may be null, its default unless given.'}
        merge:
          type: boolean
          description: Whether inheritance, spawns and patches merge objects into this `json` field (RFC 7396).
        onDestroy: {$ref: '#/components/schemas/OnDestroy'}
        description: {type: string}
        renamedFrom:
          type: array
          items: {type: string}
          description: Former names, whose stored values it takes over.
        inferred: {type: boolean, description: Whether `infer` declared it and may widen it.}
        column: {type: string, description: Its SQL column; ignored in a request.}
    ComponentDefinition:
      type: object
      description: A component without fields is a tag.
      properties:
        description: {type: string}
        singleton: {type: boolean, description: Whether at most one entity may have it.}
        transient: {type: boolean, description: Whether its values live in memory only.}
        audited: {type: boolean, description: Whether each change to it is recorded.}
        fields: {type: object, additionalProperties: {$ref: '#/components/schemas/FieldDefinition'}}
        renamedFrom:
          type: array
          items: {type: string}
          description: Former names, whose stored values it takes over.
      example:
        description: Fires shells.
        fields:
          damage: {type: int, default: 10}
          shell: {type: enum, values: [SOLID, SMOKE]}
          target: {type: entity, onDestroy: clear}
    Component:
      type: object
      required: [name, description, singleton, table, entityCount, ownedByGame, fields]
      properties:
        name: {type: string}
        description: {type: string}
        singleton: {type: boolean}
        table: {type: string, description: Its SQL table.}
        entityCount: {type: integer, format: int64}
        ownedByGame: {type: boolean, description: Whether only the game may reshape it.}
        transient: {type: boolean, description: Whether its values live in memory only.}
        audited: {type: boolean, description: Whether each change to it is recorded.}
        fields: {type: object, additionalProperties: {$ref: '#/components/schemas/FieldDefinition'}}
        propagated: {$ref: '#/components/schemas/Propagated'}
      example:
        name: Health
        description: ''
        singleton: false
        table: k_health
        entityCount: 12
        ownedByGame: false
        fields:
          hp: {type: int, default: 100, column: hp}
    ComponentList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Component'}}
    Values:
      type: object
      description: >-
        Values by field name. A `float` or `double` may also be "NaN", "Infinity" or "-Infinity". An entity field
        holds an id or null; in an assemblage, "@parent" or "@<child key>". An `entities` field holds a list of ids or
        of such names, and an optional field may be null. A Java object in a transient component shows as the name of
        its class.
      additionalProperties: true
      example: {x: 1.5, y: 2.0}
    ValuesOrRemoval:
      type: object
      nullable: true
      description: The fields to set, as in `Values`. Null removes the component.
      additionalProperties: true
    ChildDefinition:
      type: object
      nullable: true
      description: An entity that is spawned with its parent. Null removes an inherited child.
      properties:
        assemblage: {type: string}
        transient: {type: boolean, description: True keeps the entity and its children in memory only.}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        children: {type: object, additionalProperties: {$ref: '#/components/schemas/ChildDefinition'}}
    AssemblageDefinition:
      type: object
      properties:
        description: {type: string}
        extends: {type: array, items: {type: string}, description: 'Its parents; a later one wins, field by field.'}
        transient: {type: boolean, description: True keeps its entities and their children in memory only.}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        children: {type: object, additionalProperties: {$ref: '#/components/schemas/ChildDefinition'}}
        renamedFrom:
          type: array
          items: {type: string}
          description: Former names, whose stored values it takes over.
      example:
        extends: [Vehicle]
        components: {Position: {y: 2}}
        children:
          turret: {assemblage: Turret, components: {Gun: {shell: SMOKE}}}
    AssemblagePatch:
      type: object
      description: >-
        Changes only what it names, and null removes that. Null for a field takes the assemblage's own setting away,
        but sets an optional, `entity` or `json` field to null.
      properties:
        description: {type: string, nullable: true}
        extends: {type: array, nullable: true, items: {type: string}}
        transient: {type: boolean, nullable: true}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        children: {type: object, additionalProperties: {$ref: '#/components/schemas/ChildDefinition'}}
      example:
        components: {Position: {y: 3}}
    Assemblage:
      type: object
      required: [name, resolved, origins]
      properties:
        name: {type: string}
        description: {type: string}
        extends: {type: array, items: {type: string}}
        transient: {type: boolean, description: True keeps its entities and their children in memory only.}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        children: {type: object, additionalProperties: {$ref: '#/components/schemas/ChildDefinition'}}
        resolved:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Values'}
          description: Every field of every component that it spawns with.
        origins:
          type: object
          additionalProperties: {type: object, additionalProperties: {type: string, nullable: true}}
          description: By component and field, the assemblage that set the value; null for a default.
        propagated: {$ref: '#/components/schemas/Propagated'}
      example:
        name: Scout
        extends: [Vehicle]
        components: {Position: {y: 2.0}}
        resolved: {Position: {x: 0.0, y: 2.0}}
        origins: {Position: {x: null, y: Scout}}
    AssemblageList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Assemblage'}}
    Definitions:
      type: object
      properties:
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ComponentDefinition'}}
        assemblages: {type: object, additionalProperties: {$ref: '#/components/schemas/AssemblageDefinition'}}
        patches:
          type: object
          additionalProperties: {$ref: '#/components/schemas/AssemblagePatch'}
          description: >-
            Changes to assemblages that exist, applied after `assemblages`. A list is accepted too, whose items apply in
            order: each is such an object, or the text of a sheet.
      example:
        components:
          Position: {fields: {x: {type: double}, y: {type: double}}}
          Tracked: {}
        assemblages:
          Vehicle: {components: {Position: {}, Tracked: {}}}
    DefinitionNames:
      type: object
      required: [components, assemblages]
      properties:
        components: {type: array, items: {type: string}}
        assemblages: {type: array, items: {type: string}}
    Propagated:
      type: object
      description: Only in the answer to a change with `propagate=true`.
      required: [entities, kept]
      properties:
        entities: {type: integer, format: int64, description: The living entities that changed.}
        kept: {type: integer, format: int64, description: The values left alone because they differed from the old template's.}
    DefineReport:
      type: object
      required: [created, updated, unchanged]
      properties:
        created: {$ref: '#/components/schemas/DefinitionNames'}
        updated: {$ref: '#/components/schemas/DefinitionNames'}
        unchanged: {$ref: '#/components/schemas/DefinitionNames'}
        propagated: {$ref: '#/components/schemas/Propagated'}
        warnings:
          type: array
          items: {type: string}
          description: >-
            On PostgreSQL, one sentence for each view, index or other object of yours that goes with a column. Absent
            if there is none.
      example:
        created: {components: [Tracked], assemblages: [Vehicle]}
        updated: {components: [], assemblages: []}
        unchanged: {components: [Position], assemblages: []}
    Entity:
      type: object
      required: [id, label, active, assemblage, components]
      properties:
        id: {type: integer, format: int64}
        label: {type: string, nullable: true}
        active: {type: boolean, description: Systems skip inactive entities.}
        assemblage: {type: string, nullable: true, description: The assemblage that it was spawned from.}
        transient: {type: boolean, description: 'True if it lives in memory only, and otherwise absent.'}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/Values'}}
      example:
        id: 7
        label: scout
        active: true
        assemblage: Vehicle
        components: {Position: {x: 1.0, y: 2.0}, Tracked: {}}
    EntityPage:
      type: object
      required: [tick, total, items, next]
      properties:
        tick: {type: integer, format: int64}
        total: {type: integer, format: int64, description: 'How many match, on all pages; -1 under `total=false`.'}
        items: {type: array, items: {$ref: '#/components/schemas/Entity'}}
        next:
          type: integer
          format: int64
          nullable: true
          description: The `after` of the next page; null on the last, and with `orderBy`.
    EntityPatch:
      type: object
      description: Named fields are set, a missing component is added, and null removes one.
      properties:
        label: {type: string, nullable: true}
        active: {type: boolean}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        set:
          type: object
          additionalProperties: {type: string}
          description: >-
            By `Component.field`, an expression for its new value, such as `Wallet.gold - 10`. All of them read the
            entity as it was before this patch.
        if: {type: string, description: 'A condition, such as `Wallet.gold >= 10`, that must hold. Only for one entity.'}
      example: {components: {Position: {x: 5}}}
    Spawn:
      type: object
      description: The `components` override the assemblage's, field by field.
      properties:
        assemblage: {type: string, nullable: true}
        label: {type: string, nullable: true}
        active: {type: boolean}
        transient: {type: boolean, description: True keeps the entity and its children in memory only.}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        count: {type: integer, format: int64, minimum: 1, description: How many to spawn.}
      example: {assemblage: Vehicle, label: scout, components: {Position: {x: 1, y: 2}}}
    Spawned:
      type: object
      description: The keys of an `Entity`; or, if the request had a `count`, only `ids`.
      properties:
        id: {type: integer, format: int64}
        label: {type: string, nullable: true}
        active: {type: boolean, description: Systems skip inactive entities.}
        assemblage: {type: string, nullable: true, description: The assemblage that it was spawned from.}
        transient: {type: boolean, description: 'True if it lives in memory only, and otherwise absent.'}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/Values'}}
        ids: {type: array, items: {type: integer, format: int64}, description: Without those of children.}
      example:
        id: 7
        label: scout
        active: true
        assemblage: Vehicle
        components: {Position: {x: 1.0, y: 2.0}, Tracked: {}}
    Count:
      type: object
      required: [count]
      properties:
        count: {type: integer, format: int64}
      example: {count: 12}
    Referrer:
      type: object
      required: [id, component, field]
      properties:
        id: {type: integer, format: int64, description: The entity that holds the field.}
        component: {type: string}
        field: {type: string}
      example: {id: 8, component: ChildOf, field: parent}
    ReferrerList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Referrer'}}
    Batch:
      type: object
      required: [operations]
      properties:
        operations: {type: array, items: {$ref: '#/components/schemas/Operation'}}
      example:
        operations:
          - {op: patch, id: 1, components: {Gun: {target: '@boss'}}}
          - {op: spawn, as: boss, assemblage: Vehicle}
          - {op: destroy, id: 2}
    Operation:
      oneOf:
        - $ref: '#/components/schemas/SpawnOperation'
        - $ref: '#/components/schemas/PatchOperation'
        - $ref: '#/components/schemas/DestroyOperation'
      discriminator:
        propertyName: op
        mapping:
          spawn: '#/components/schemas/SpawnOperation'
          patch: '#/components/schemas/PatchOperation'
          destroy: '#/components/schemas/DestroyOperation'
    SpawnOperation:
      type: object
      required: [op]
      properties:
        op: {type: string, enum: [spawn]}
        as: {type: string, description: A local name; not with `count`.}
        assemblage: {type: string, nullable: true}
        label: {type: string, nullable: true}
        active: {type: boolean}
        transient: {type: boolean, description: True keeps the entity and its children in memory only.}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        count: {type: integer, format: int64, minimum: 1, description: How many to spawn.}
    PatchOperation:
      type: object
      required: [op, id]
      properties:
        op: {type: string, enum: [patch]}
        id: {nullable: true, description: 'An id, or a local name such as "@boss".'}
        ifMatch: {type: string, description: "The ETag that the entity, or one of its components, must have before the batch."}
        label: {type: string, nullable: true}
        active: {type: boolean}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
        set:
          type: object
          additionalProperties: {type: string}
          description: >-
            By `Component.field`, an expression for its new value, such as `Wallet.gold - 10`. All of them read the
            entity as it was before this patch.
        if: {type: string, description: A condition that must hold after the operations before this one.}
    DestroyOperation:
      type: object
      required: [op, id]
      properties:
        op: {type: string, enum: [destroy]}
        id: {nullable: true, description: 'An id, or a local name such as "@boss".'}
        ifMatch: {type: string, description: "The ETag that the entity, or one of its components, must have before the batch."}
        if: {type: string, description: 'A condition that must hold after all spawns and patches, since destroys run last.'}
    BatchResult:
      type: object
      required: [ids]
      properties:
        ids: {type: object, additionalProperties: {type: integer, format: int64}}
      example: {ids: {boss: 7}}
    LoadReport:
      type: object
      description: What the save held. Unless it was a dry run, the keys of a `World` are there too.
      required: [tick, entityCount, componentCount, assemblageCount, repairs]
      properties:
        name: {type: string}
        game: {type: string, nullable: true}
        epoch: {type: integer, format: int64}
        tick: {type: integer, format: int64}
        committedTick: {type: integer, format: int64}
        tableTick: {type: integer, format: int64}
        running: {type: boolean}
        tickRate: {type: number, format: double}
        speed: {type: number, format: double}
        seed: {type: integer, format: int64}
        history: {type: integer, format: int32}
        oldestTick: {type: integer, format: int64}
        entityCount: {type: integer, format: int64}
        lastError: {$ref: '#/components/schemas/TickFailure'}
        componentCount: {type: integer, format: int32}
        assemblageCount: {type: integer, format: int32}
        repairs:
          type: array
          items: {type: string}
          description: >-
            One sentence for each kind of edit that loading finished, and on PostgreSQL for each view, index or other
            object of yours that goes with a table or column.
      example: {tick: 60, entityCount: 53, componentCount: 4, assemblageCount: 3, repairs: []}
    MergeReport:
      type: object
      required: [ids]
      properties:
        ids:
          type: object
          description: Each entity's id in the world, by its id in the save.
          additionalProperties: {type: integer, format: int64}
        repairs:
          type: array
          items: {type: string}
          description: One sentence for each kind of edit to the save that reading it finished; absent if there is none.
      example: {ids: {'7': 912}}
    SqlRequest:
      type: object
      required: [sql]
      properties:
        sql: {type: string}
        params: {type: array, items: {nullable: true}, description: 'A value for each `?`; an object or an array is its text.'}
      example: {sql: 'SELECT knowledge_id FROM k_position WHERE x > ?', params: [100]}
    SqlResult:
      type: object
      required: [tick, columns, rows, truncated]
      properties:
        tick: {type: integer, format: int64, description: The tick that the tables held.}
        columns: {type: array, items: {type: string}}
        rows: {type: array, items: {type: array, items: {nullable: true}}}
        truncated: {type: boolean, description: Whether there were more rows than the limit.}
        count: {type: integer, format: int64, description: 'For a write, which has no columns or rows: how many rows it matched.'}
      example: {tick: 60, columns: [knowledge_id, x], rows: [[7, 1.5]], truncated: false}
    FieldChange:
      type: object
      description: >-
        Without a component, the field is `label`, `active` or `exists`. A tag has no field, and goes from false to
        true or back.
      required: [tick, by, component, field, from, to]
      properties:
        tick: {type: integer, format: int64}
        by: {type: string, description: 'The system that made the change, or `api`.'}
        component: {type: string, nullable: true}
        field: {type: string, nullable: true}
        from: {nullable: true}
        to: {nullable: true}
      example: {tick: 12, by: combat, component: Health, field: hp, from: 40, to: 20}
    FieldChangeList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/FieldChange'}}
    AuditEntry:
      type: object
      description: A value that is absent is null here. A tag has no field, and goes from false to true or back.
      required: [auditId, epoch, tick, changedAt, changedBy, actor, reason, entity, component, field, from, to]
      properties:
        auditId: {type: integer, format: int64, description: Higher for each later entry.}
        epoch: {type: integer, format: int64}
        tick: {type: integer, format: int64}
        changedAt: {type: string, format: date-time}
        changedBy: {type: string, description: 'A system, `api`, `load` or `rewind`.'}
        actor: {type: string, nullable: true}
        reason: {type: string, nullable: true}
        entity: {type: integer, format: int64}
        component: {type: string}
        field: {type: string, nullable: true}
        from: {nullable: true}
        to: {nullable: true}
      example:
        {auditId: 31, epoch: 1, tick: 12, changedAt: '2030-01-31T18:00:00.250Z', changedBy: api, actor: shop,
         reason: order 4711, entity: 7, component: Wallet, field: gold, from: 40, to: 30}
    AuditPage:
      type: object
      required: [items, next]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/AuditEntry'}}
        next: {type: integer, format: int64, nullable: true, description: Pass it as `after`. Null on the last page.}
    Snapshot:
      type: object
      description: The data of a `snapshot` event.
      required: [epoch, tick, items]
      properties:
        epoch: {type: integer, format: int64}
        tick: {type: integer, format: int64}
        items: {type: array, items: {$ref: '#/components/schemas/Entity'}}
    Change:
      type: object
      description: The data of a `change` event.
      required: [epoch, tick, entered, changed, left, events]
      properties:
        epoch: {type: integer, format: int64}
        tick: {type: integer, format: int64}
        entered:
          type: array
          items: {$ref: '#/components/schemas/Entity'}
          description: The entities that match now and did not before.
        changed: {type: array, items: {$ref: '#/components/schemas/EntityChange'}}
        left: {type: array, items: {type: integer, format: int64}, description: The ids of those that no longer match.}
        events: {type: array, items: {$ref: '#/components/schemas/Event'}}
        droppedEvents: {type: integer, format: int64, description: 'How many events were dropped, if any were.'}
    EntityChange:
      type: object
      description: >-
        An `EntityPatch` without `set` and `if`, and with the id of its entity. Each field has its whole value,
        even one that merges.
      required: [id]
      properties:
        id: {type: integer, format: int64}
        label: {type: string, nullable: true}
        active: {type: boolean}
        components: {type: object, additionalProperties: {$ref: '#/components/schemas/ValuesOrRemoval'}}
    Health:
      type: object
      required: [status]
      properties:
        status: {type: string, description: '`ok`, or `degraded` while some world has a problem.'}
        problems:
          type: object
          description: By world. Left out if there are none, or if the caller lacks a token that the server needs.
          additionalProperties: {$ref: '#/components/schemas/WorldProblem'}
      example: {status: ok}
