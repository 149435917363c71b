format: 1
title: "Cells: the poison pill"
description: |
  From 0:10 the requests of tenant 7 crash whichever replica starts them, and a replica takes 30 s to come back. Each tenant lives in 2 of the 8 cells, and the router fails over for everyone alike.
duration: 1m30s
sale: {seats: 20000, tenants: 200}
nodes:
  fans: {kind: clients, rate: 800, mix: {browse: 100%}, position: [0, 0]}
  edge: {kind: cell_router, shard_size: 2, check_interval: 500ms, position: [330, 0]}
  shop:
    kind: cell
    count: 8
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, cores: 8, work: 20ms, startup: 30s, position: [0, 0]}
      db: {kind: database, cores: 2, position: [330, 0]}
    wires: [api -> db]
wires:
  - fans -> edge -> shop
timeline:
  - {at: 10s, fault: poison, tenant: 7}
expect:
  - series[8].failed == 0
  - series[30].failed > 5
  - series[30].ok > 650
  - tenants.affected < 70
lesson:
  summary: One tenant crashes whatever serves it. How far does failover spread the harm?
  chapter: Cells
  order: 550
  steps:
    - title: The pill
      text: At 0:10 tenant 7 crashes its first cell. The router cannot tell a culprit from a victim.
      question: How many cells go down?
      choices: [Only the first, 2 cells, All 8]
      answer: 2
      until: 20s
      show: cells
      figures: [tenants.affected, errors]
      tenant: 7
      reveal: The pill fails over like any other tenant, and takes its second cell down too. There it stops. Only tenants with those same 2 cells are cut off.
      notes: A tenant that has failed over shares a cell with the pill, but not both. The next click compares these shards with fixed ones.
      expect:
        - series[19].failed > 5
        - series[19].ok > 650
        - tenants.affected < 70
    - title: Every cell for everyone
      text: Surely more places to go are safer. Make the shard 8, so that every cell can serve every tenant.
      question: How many tenants are hurt now?
      choices: [Only tenant 7, As many as before, All 200]
      answer: 3
      set: {edge.shard_size: 8, duration: 35s}
      until: 30s
      show: cells
      figures: [tenants.affected, errors]
      tenant: 7
      reveal: All 200. The router carries the pill from cell to cell, faster than they can restart. A shard also limits how much a tenant can break.
      notes: This is what an ordinary balancer over a single fleet would do.
      expect:
        - tenants.affected == 200
        - series[29].ok == 0
  challenge: You cannot fix the crash today. Keep errors under 3%, and pay no more than now.
  goals:
    - requests.error_rate < 3%
    - tenants.affected < 35
    - cost.per_hour < 5.5
    - latency_ms.p99 < 150
  locked: [shop/api.work, shop/api.startup, edge.routing]
  kinds: {database: 1, cell: 1}
  hints:
    - The more pairs of cells there are, the fewer tenants share the pill's.
    - Select shop and raise Cells to 16. Pay for them by halving the Cores of api and db.
  solution:
    text: 16 smaller cells cost the same. The pill still takes 2 down, but far fewer tenants live in them.
    set: {shop.count: 16, shop/api.cores: 4, shop/db.cores: 1}
