format: 1
title: "Cells: the rehash storm"
description: |
  At 0:20 an eleventh cell is added, to take some load off the other ten. The router uses tenant modulo count, so ten tenants in eleven must move.

  Every database copies rows in and out, and every moved tenant meets a cold cache. Watch p99 under Charts.

  Set edge's routing to Jump, Ring or Rendezvous and play it again: one tenant in eleven moves.
duration: 1m
sale: {seats: 220000, tenants: 2200}
nodes:
  fans: {kind: clients, rate: 6000, mix: {browse: 97%, reserve: 3%}, position: [0, 0]}
  edge: {kind: cell_router, routing: modulo, copy_work: 500us, position: [330, 0]}
  shop:
    kind: cell
    count: 10
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, replicas: 2, work: 2ms, position: [0, 0]}
      cache: {kind: cache, ttl: 5m, position: [330, 160]}
      db: {kind: database, cores: 2, work: 8ms, position: [330, 0]}
    wires: [api -> cache, api -> db]
wires:
  - fans -> edge -> shop
timeline:
  - {at: 20s, set: {shop.count: 11}}
expect:
  - tenants.moved == 2000
  - series[15].p99_ms < 20
  - series[24].p99_ms > 70
  - audit.lost_writes == 0
  - audit.double_sold == 0
