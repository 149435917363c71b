format: 1
title: "Cells: the poison pill"
description: |
  From 0:10 the requests of tenant 7 crash whichever replica starts them. Each tenant lives in two cells of eight.

  The pill takes its first cell down, fails over like any other tenant, and takes the second down too. There it stops. Only tenants with those same two cells are cut off.

  Set the shard to 8, so that every cell can serve everyone, and see what that does.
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
