import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.DefinitionsApi;
import org.openapitools.client.api.DefinitionsApi.APIApplyDefinitionsRequest;
import org.openapitools.client.api.DefinitionsApi.APIGetDefinitionsRequest;
import org.openapitools.client.api.DefinitionsApi.APIPutAssemblageRequest;
import org.openapitools.client.api.DefinitionsApi.APIPutComponentRequest;
import org.openapitools.client.api.EntitiesApi;
import org.openapitools.client.api.EntitiesApi.APIGetEntityRequest;
import org.openapitools.client.api.EntitiesApi.APIListEntitiesRequest;
import org.openapitools.client.api.EntitiesApi.APIRunBatchRequest;
import org.openapitools.client.api.EntitiesApi.APISpawnEntitiesRequest;
import org.openapitools.client.api.TicksApi;
import org.openapitools.client.api.WorldsApi;
import org.openapitools.client.model.AssemblageDefinition;
import org.openapitools.client.model.Batch;
import org.openapitools.client.model.ComponentDefinition;
import org.openapitools.client.model.FieldDefinition;
import org.openapitools.client.model.FieldType;
import org.openapitools.client.model.NewWorld;
import org.openapitools.client.model.Operation;
import org.openapitools.client.model.Problem;
import org.openapitools.client.model.Spawn;
import org.openapitools.client.model.SpawnOperation;
import org.openapitools.client.model.TickRequest;

/**
 * Uses a server through nothing but the generated client, and prints what it sees. Calls with optional parameters take
 * a request object, so they still compile when a route gains one.
 */
public final class Tour {
    private static final String WORLD = "tour";

    public static void main(String[] arguments) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        DefinitionsApi definitions = new DefinitionsApi(client);
        EntitiesApi entities = new EntitiesApi(client);
        new WorldsApi(client)
                .createWorld(new NewWorld()
                        .name(WORLD)
                        .game("bounce")
                        .populate(false)
                        .tickRate(4.0));

        var gun = new ComponentDefinition()
                .putFieldsItem(
                        "damage", new FieldDefinition().type(FieldType.LONG)._default(9007199254740993L))
                .putFieldsItem(
                        "kind", new FieldDefinition().type(FieldType.ENUM).values(List.of("SOLID", "SMOKE")));
        var base = new AssemblageDefinition()
                .putComponentsItem("Position", Map.of("x", 1))
                .putComponentsItem("Velocity", Map.of("dx", 10));
        var shell = new AssemblageDefinition().addExtendsItem("Base").putComponentsItem("Gun", Map.of("kind", "SMOKE"));
        var putGun = APIPutComponentRequest.newBuilder().world(WORLD).name("Gun").componentDefinition(gun);
        String table = definitions.putComponent(putGun.build()).getTable();
        var put = APIPutAssemblageRequest.newBuilder().world(WORLD);
        definitions.putAssemblage(put.name("Base").assemblageDefinition(base).build());
        var parents = definitions
                .putAssemblage(put.name("Shell").assemblageDefinition(shell).build())
                .getExtends();
        System.out.println("defined Gun in " + table + ", Shell from " + parents);

        var spawning = APISpawnEntitiesRequest.newBuilder().world(WORLD);
        var spawned = entities.spawnEntities(spawning.spawn(new Spawn().assemblage("Shell")).build());
        System.out.println("spawned " + spawned.getId() + " from " + spawned.getAssemblage());
        System.out.println("ticked to "
                + new TicksApi(client)
                        .runTicks(WORLD, new TickRequest().count(4))
                        .getTick());

        var get = APIGetEntityRequest.newBuilder().world(WORLD).id(spawned.getId());
        var read = entities.getEntity(get.build()).getComponents();
        System.out.println("read x=" + read.get("Position").get("x") + " damage="
                + read.get("Gun").get("damage") + " kind=" + read.get("Gun").get("kind"));

        var spawn = new SpawnOperation()
                .op(SpawnOperation.OpEnum.SPAWN)
                .as("second")
                .assemblage("Shell");
        var batch = entities.runBatch(APIRunBatchRequest.newBuilder().world(WORLD).batch(new Batch().addOperationsItem(new Operation(spawn))).build());
        System.out.println("batch named " + batch.getIds().get("second"));

        var page = entities.listEntities(APIListEntitiesRequest.newBuilder()
                .world(WORLD)
                .with(List.of("Gun", "Position"))
                .where("Position.x >= 1")
                .limit(1)
                .build());
        System.out.println("listed " + page.getItems().size() + " of " + page.getTotal() + ", next " + page.getNext());

        var all = definitions.getDefinitions(
                APIGetDefinitionsRequest.newBuilder().world(WORLD).build());
        var apply = APIApplyDefinitionsRequest.newBuilder().world(WORLD).definitions(all);
        var updated = definitions.applyDefinitions(apply.build()).getUpdated();
        System.out.println("redefined nothing: "
                + (updated.getComponents().isEmpty() && updated.getAssemblages().isEmpty()));

        try {
            entities.spawnEntities(spawning.spawn(new Spawn().assemblage("Shel")).build());
        } catch (ApiException e) {
            Problem problem = client.getObjectMapper().readValue(e.getResponseBody(), Problem.class);
            System.out.println("refused with " + e.getCode() + " " + problem.getCode());
        }
    }
}
