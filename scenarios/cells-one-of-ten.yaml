format: 1
title: "Cells: one of ten"
description: |
  The shop sells for 1,000 tenants. A tenant is one customer of the shop, such as a club or a promoter, with its own seats and its own fans.

  The shop is built as 10 cells, each with its own app and database. A router sends each tenant to the same cell every time. At 0:15 one of the cells dies.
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
lesson:
  summary: Split the shop into cells, and see how far a failure reaches.
  chapter: Cells
  order: 510
  steps:
    - title: A cell dies
      text: There are 1,000 tenants in 10 cells. At 0:15 cell 3 dies, with its app and its database.
      question: Who notices?
      choices: ["Everyone, now and then", "100 tenants, all the time", Nobody]
      answer: 2
      until: 25s
      show: cells
      figures: [tenants.cut_off, errors, cost.per_hour]
      reveal: Its 100 tenants are cut off, and the others notice nothing. That share is the blast radius.
      notes: Double-click a cell to see its inside and its own charts. No other cell can help, since none has those tenants' seats.
      expect:
        - tenants.seen == 1000
        - tenants.cut_off == 100
        - tenants.affected == 100
        - cost.per_hour > 6.3
        - cost.per_hour < 6.6
    - title: Twice the cells
      text: Now there are 20 cells of the same size, and cell 3 dies again.
      question: What changes?
      choices: ["Fewer hurt, at twice the cost", "Fewer hurt, at no cost", Nothing]
      answer: 1
      set: {shop.count: 20, duration: 25s}
      until: 24s
      show: cells
      figures: [tenants.cut_off, errors, cost.per_hour]
      reveal: Only 50 tenants are cut off, but the fleet now costs about $13 an hour instead of $6.50.
      notes: Ask how busy each cell is now. More cells need not mean more of everything.
      expect:
        - tenants.cut_off == 50
        - cost.per_hour > 12.5
        - cost.per_hour < 13.2
  challenge: Let the failure hurt at most 50 tenants, for under $9 an hour, and keep the shop fast.
  goals:
    - tenants.affected <= 50
    - cost.per_hour < 9
    - latency_ms.p99 < 150
    - requests.error_rate < 3%
  locked: [shop/api.work, edge.routing]
  kinds: {database: 1, cell: 1}
  hints:
    - With more cells, each has less to do.
    - Select shop and set Cells to 20. Then select api, and lower its Replicas.
  solution:
    text: There are 20 cells with a single replica each. The app has as many cores as before, and only the extra databases cost more.
    set: {shop.count: 20, shop/api.replicas: 1}
