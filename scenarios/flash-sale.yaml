# The flash profile climbs to its rate in five seconds and then dies away, bringing 2,000,000 fans in ten minutes.
format: 1
title: The flash sale
description: |
  The sale of the year opens, and 2,000,000 fans want 60,000 seats. At the peak 33,000 a second try to hold one. Whoever gets one comes back to pay, with a second request. Behind a large fleet stands a single database.
sale: {seats: 60000, fans: 2000000, hold_ttl: 2m}
nodes:
  fans: {kind: clients, profile: flash, rate: 33000, mix: {buy: 100%}, hot_seats: 2000, hot_share: 100%, position: [0, 0]}
  lb: {kind: load_balancer, position: [330, 0]}
  api: {kind: app, replicas: 12, cores: 16, work: 2ms, threads: 40, queue_limit: 40, outbox: true, pool_size: 8, position: [660, 0]}
  pay: {kind: payment, declines: 2%, position: [1020, -110]}
  db: {kind: database, cores: 11, work: 10ms, connections: 200, position: [1380, 40]}
  relay: {kind: scheduler, job: relay_outbox, every: 1s, overlap: forbid, pool_size: 2, position: [330, 250]}
  jobs: {kind: queue, position: [660, 250]}
  crew: {kind: worker, replicas: 2, cores: 16, work: 20ms, idempotent: true, pool_size: 16, position: [1020, 250]}
  mail: {kind: email, position: [1380, 250]}
wires:
  - fans -> lb -> api -> db
  - api -> pay
  - relay -> db
  - relay -> jobs -> crew -> mail
  - crew -> db
expect:
  - nodes.fans.sent > 1990000
  - audit.double_sold == 0
  - audit.double_charged == 0
  - audit.lost_writes == 0
lesson:
  summary: 2,000,000 fans rush a single database. Does the stadium even sell out?
  chapter: The big sale
  order: 610
  steps:
    - title: The doors open
      text: Within seconds, 33,000 fans a second are asking for a seat. The database serves 1,100 statements a second.
      question: How many requests are turned away at the peak?
      choices: [Hardly any, A large minority, Nearly all]
      answer: 3
      until: 11s
      focus: [api, db]
      show: [canvas, load]
      figures: [served, errors]
      reveal: Nearly all. Fewer than 1,000 a second get an answer. The cores of api are almost idle, while its threads wait for the database.
      notes: Point at api's pools and threads. More replicas would only make the line for db longer.
      expect:
        - series[10].ok < 1000
        - series[10].failed > 25000
        - nodes.api.utilization < 2%
    - title: The morning after
      text: There are far more fans than seats. Each holds a seat, and then comes back to pay for it. Let the sale run to its end.
      question: How does it end?
      choices: [Sold out, Many seats are left, Seats are sold twice]
      answer: 2
      until: 10m
      show: seats
      figures: [sale.sold, audit.double_sold]
      reveal: Nothing is sold twice, but over 20,000 seats are left. Fans who had a seat and wanted to pay stood in the same line as those with none, and were turned away with them.
      notes: Give db more cores, and more again, and ask what runs out next. Look at api's pools and threads.
      expect:
        - sale.free > 20000
        - audit.double_sold == 0
  challenge: Sell more than 55,000 seats, none of them twice, for under $70 an hour.
  goals:
    - sale.sold > 55000
    - audit.double_sold == 0
    - cost.per_hour < 70
  locked: [pay, api.work, db.work]
  kinds: {database: 1, payment: 1, email: 1}
  hints:
    - More Cores for db help, but checkouts are still turned away with the crowd. Who should be kept waiting instead?
    - An API gateway has a waiting room for fans who want a seat. Checkouts walk past it.
    - Put an API gateway in place of lb, with an Admit rate of 250 and a Room size of 1,000. Give db 32 Cores.
  solution:
    text: A waiting room lets in 250 fans a second, which a database of 32 cores serves with ease. Whoever gets a seat can now pay for it.
    remove: [lb]
    nodes:
      gate: {kind: gateway, admit_rate: 250, room_size: 1000, position: [330, 0]}
    wires:
      - fans -> gate -> api
    set: {db.cores: 32}
