format: 1
title: "Cells: shuffle sharding"
description: |
  Each tenant lives in two of twenty cells. At 0:10 two cells die. A tenth of the tenants fail over, and only those with exactly that pair are cut off: 1 in 190, or 0.53%. The usual shortcut, (f/N)^k, says 1%.

  Now set k to 1 and N to 100. A hundred plain shards lose 2% to the same two failures, with five times the cells.
duration: 2m
sale: {seats: 60000, tenants: 2000}
nodes:
  fans: {kind: clients, rate: 3000, mix: {browse: 95%, reserve: 5%}, position: [0, 0]}
  edge: {kind: cell_router, shard_size: 2, position: [330, 0]}
  shop:
    kind: cell
    count: 20
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, replicas: 2, work: 20ms, position: [0, 0]}
      db: {kind: database, cores: 2, position: [330, 0]}
    wires: [api -> db]
wires:
  - fans -> edge -> shop
timeline:
  - {at: 10s, fault: kill, target: shop#4}
  - {at: 10s, fault: kill, target: shop#17}
expect:
  - tenants.cut_off > 3
  - tenants.cut_off < 20
  - tenants.failed_over > 150
  - nodes.edge.errors.unnoticed > 1000
  - series[60].failed < 40
