"""The model of model.h for SimPy, with the same report."""

import random
import time
from collections.abc import Iterator

import simpy  # type: ignore[import]

REPLICAS = 9
CORES = 10
SECONDS = 20


def main() -> None:
    started = time.perf_counter()
    luck = random.Random(1)
    world = simpy.Environment()
    replicas = [simpy.Resource(world, CORES) for _ in range(REPLICAS)]
    latencies: list[float] = []

    def request(replica: simpy.Resource) -> Iterator[simpy.Event]:
        arrived_at = world.now
        with replica.request() as core:
            yield core
            yield world.timeout(luck.expovariate(50))
        latencies.append(world.now - arrived_at)

    def fans() -> Iterator[simpy.Event]:
        while True:
            yield world.timeout(luck.expovariate(4_000))
            world.process(request(luck.choice(replicas)))

    world.process(fans())
    world.run(until=SECONDS)
    mean_ms = 1e3 * sum(latencies) / len(latencies)
    print(len(latencies), time.perf_counter() - started, mean_ms)


if __name__ == "__main__":
    main()
