format: 1
title: The flash sale on 30 cells
description: |
  The same two million fans, and the same database, which serves 1,100 statements a second. But now there are thirty of them, one in each cell.

  Together they match the peak of holds, though not the checkouts on top of it, and this time the stadium all but sells out. Kill a cell in the first seconds, and see whose seats are left.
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
