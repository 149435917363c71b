format: 1
title: "Cells: active and passive"
description: |
  Cell 1 sells every seat and ships its writes to cell 2, a second late. At 0:20 it dies. Cell 2 takes over without that last second, and sells some of those seats again.

  Set edge's replication to Two-phase and play it again. Nothing is lost, but every hold is slower, and while one cell is down nobody can hold a seat at all.
duration: 1m30s
sale: {seats: 4000, tenants: 100}
nodes:
  fans: {kind: clients, rate: 200, mix: {browse: 70%, reserve: 30%}, position: [0, 0]}
  edge: {kind: cell_router, shard_size: 2, sharding: active_passive, replication: async, replication_lag: 1s, cell_latency: 20ms, position: [330, 0]}
  shop:
    kind: cell
    count: 2
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, replicas: 2, work: 10ms, position: [0, 0]}
      db: {kind: database, cores: 2, position: [330, 0]}
    wires: [api -> db]
    overrides: {1: {name: São Paulo}, 2: {name: Virginia}}
wires:
  - fans -> edge -> shop
timeline:
  - {at: 20s, fault: kill, target: shop#1, for: 30s}
expect:
  - audit.lost_writes > 20
  - audit.double_sold > 10
  - nodes.edge.time_to_recover_s <= 6
  - series[30].failed == 0
  - nodes.shop.members[0].tenants == 100
