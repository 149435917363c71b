# A crash can also leave a charge unrecorded. tally mends that, so that the missing outbox is the only flaw.
format: 1
title: The lost ticket
description: |
  A sale is committed in the database, and then a message asks a worker for the ticket. From 0:10 to 0:15 the queue is down, so some fans have paid and no message says so. Refreshing does not help them: their order is already paid.

  Click "Paid, no ticket" when it turns red, at about 0:40.

  Reset, select api and turn on Outbox. The message is then a row in the sale's own transaction, and relay publishes it when it can.
duration: 1m
sale: {seats: 3000}
nodes:
  fans: {kind: clients, rate: 40, mix: {buy: 100%}, refreshes: 2, think_time: 1s, position: [0, 0]}
  api: {kind: app, replicas: 2, work: 5ms, position: [360, 0]}
  pay: {kind: payment, position: [720, -150]}
  jobs: {kind: queue, position: [720, 0]}
  crew: {kind: worker, idempotent: true, position: [1080, 0]}
  relay: {kind: scheduler, job: relay_outbox, every: 1s, overlap: forbid, position: [360, 195]}
  tally: {kind: scheduler, job: reconcile_payments, every: 10s, overlap: forbid, outbox: true, position: [360, -195]}
  db: {kind: database, position: [1440, 0]}
wires:
  - fans -> api -> pay
  - api -> db
  - api -> jobs -> crew -> db
  - relay -> db
  - relay -> jobs
  - tally -> pay
  - tally -> db
timeline:
  - {at: 10s, fault: kill, target: jobs, for: 5s}
expect:
  - audit.charged_without_ticket > 100
  - audit.double_charged == 0
