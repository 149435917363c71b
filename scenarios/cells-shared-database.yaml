format: 1
title: "Cells: the shared database"
description: |
  Ten cells again, but to save money they share one database.

  At 0:15 cell 3 dies, and a tenth of the requests fail. At 0:45 the database dies, and every cell fails with it, though each still passes the router's health checks.

  Drag db into the cell and play it again.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 2000, mix: {browse: 95%, reserve: 5%}, position: [0, 0]}
  edge: {kind: cell_router, routing: modulo, position: [330, 0]}
  shop:
    kind: cell
    count: 10
    entry: api
    position: [660, 0]
    nodes:
      api: {kind: app, replicas: 2, work: 20ms, position: [0, 0]}
    wires: [api -> db]
  db: {kind: database, cores: 16, work: 2ms, position: [1080, 168]}
wires:
  - fans -> edge -> shop
timeline:
  - {at: 15s, fault: kill, target: shop#3, for: 10s}
  - {at: 45s, fault: kill, target: db, for: 15s}
expect:
  - series[20].ok > 1600
  - series[50].ok == 0
  - tenants.cut_off == 100
  - tenants.affected == 1000
