format: 1
title: "Cells: one of ten"
description: |
  Ten cells each have their own app and database, and the router sends each tenant to the same one every time.

  At 0:15 cell 3 dies. Its hundred tenants are cut off, and the other nine hundred notice nothing. Click a cell to see its inside and its own charts.

  Try twenty cells. What does a failure cost now, and what does the fleet cost?
duration: 2m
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
      db: {kind: database, cores: 2, work: 2ms, position: [330, 0]}
    wires: [api -> db]
wires:
  - fans -> edge -> shop
timeline:
  - {at: 15s, fault: kill, target: shop#3, for: 45s}
expect:
  - tenants.cut_off == 100
  - tenants.affected == 100
  - nodes.shop.members[3].failed == 0
  - series[75].failed == 0
  - audit.lost_writes == 0
