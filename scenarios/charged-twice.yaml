# A crash can also leave a charge unrecorded, or a sale with no ticket. tally and relay mend those, so that the missing
# key is the only flaw.
format: 1
title: Charged twice
description: |
  The app gives the payment provider 600 ms, and then tries again. A timeout does not stop a charge, so the provider finishes both.

  Press Space. At 0:20 the provider slows down. Click "Charged twice" to follow one card.

  Select the wire to pay, and turn on Idempotency key. What goes wrong with no retries at all, if you also delete tally?
duration: 1m
sale: {seats: 3000}
nodes:
  fans: {kind: clients, rate: 40, mix: {buy: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 2, work: 5ms, outbox: true, position: [720, 0]}
  pay: {kind: payment, work: 200ms, work_distribution: lognormal, work_sigma: 0.2, position: [1180, 50]}
  db: {kind: database, position: [1180, 220]}
  tally: {kind: scheduler, job: reconcile_payments, every: 10s, overlap: forbid, outbox: true, position: [720, 200]}
  relay: {kind: scheduler, job: relay_outbox, every: 1s, overlap: forbid, position: [360, 200]}
wires:
  - fans -> lb -> api -> db
  - {from: api, to: pay, timeout: 600ms, retries: 4, backoff: 250ms, idempotency_key: false}
  - tally -> pay
  - tally -> db
  - relay -> db
timeline:
  - {at: 20s, fault: slow, target: pay, factor: 3, for: 20s}
expect:
  - audit.double_charged > 150
  - audit.double_sold == 0
