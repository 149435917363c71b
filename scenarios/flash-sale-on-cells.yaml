format: 1
title: The flash sale on 30 cells
description: |
  The same 2,000,000 fans want the same 60,000 seats, and the database is no faster than before. But now there are 30 of them, one in each cell, and each keeps only the seats of its own tenants.
sale: {seats: 60000, fans: 2000000, hold_ttl: 2m}
nodes:
  fans: {kind: clients, profile: flash, rate: 33000, mix: {buy: 100%}, hot_seats: 2000, hot_share: 100%, position: [0, 0]}
  edge: {kind: cell_router, routing: modulo, position: [310, 0]}
  shop:
    kind: cell
    count: 30
    entry: api
    position: [620, 0]
    nodes:
      api: {kind: app, replicas: 2, cores: 4, work: 2ms, threads: 100, queue_limit: 100, pool_size: 24, position: [0, 0]}
      db: {kind: database, cores: 11, work: 10ms, position: [330, 0]}
    wires: [api -> db, api -> pay]
  pay: {kind: payment, declines: 2%, position: [1340, 168]}
wires:
  - fans -> edge -> shop
expect:
  - nodes.fans.sent > 1990000
  - sale.sold > 59000
  - audit.double_sold == 0
  - audit.double_charged == 0
  - audit.lost_writes == 0
lesson:
  summary: The same rush, shared between 30 databases. How many does it need?
  chapter: The big sale
  order: 620
  steps:
    - title: The doors open again
      text: Each database serves 1,100 statements a second. Together they match the peak of 33,000 holds a second.
      question: Is anyone turned away at the peak?
      choices: [Nobody, A large minority, Nearly everyone]
      answer: 2
      until: 11s
      show: [cells, load]
      figures: [served, errors]
      reveal: A large minority, though over 18,000 requests a second now get an answer. The databases match the holds, but not the checkouts on top of them.
      notes: A sale takes several statements after its hold. Size for all the work that a fan brings, and not only for the first request.
      expect:
        - series[10].ok > 18000
        - series[10].failed > 6000
    - title: The morning after
      text: A single database left much of the stadium empty. Let this sale run to its end.
      question: How many of the 60,000 seats are sold?
      choices: ["Over 59,000", "About 40,000", "About 20,000"]
      answer: 1
      until: 10m
      show: seats
      figures: [sale.sold, audit.double_sold]
      reveal: Over 59,000, and none of them twice. Each seat lives in exactly one cell, so the cells never have to agree on anything.
      notes: Play it again, kill a cell in the first seconds, and see whose seats are left.
      expect:
        - sale.sold > 59000
        - audit.double_sold == 0
  challenge: The cells are idle for most of the sale. Still sell over 59,000 seats, for under $15 an hour.
  goals:
    - sale.sold > 59000
    - audit.double_sold == 0
    - cost.per_hour < 15
  locked: [pay, shop/api.work, shop/db.work]
  kinds: {database: 1, payment: 1, cell: 1}
  hints:
    - Most of these fans can never have a seat. Must the fleet be large enough to answer them all?
    - Select shop, and lower Cells. Try 8.
  solution:
    text: With 8 cells the stadium still all but sells out. The saving has a price, which is that over 40% of the requests are turned away.
    set: {shop.count: 8}
    expect:
      - requests.error_rate > 40%
