format: 1
title: Charged twice
description: |
  The app gives the payment provider 600 ms, and then tries again. A timeout does not stop a charge, so the provider finishes both.

  Press Space. At 0:20 the provider slows down. Click "Charged twice" to follow one card.

  Select the wire to pay, and turn on Idempotency key. What goes wrong with no retries at all?
duration: 1m
sale: {seats: 3000}
nodes:
  fans: {kind: clients, rate: 40, mix: {buy: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 2, work: 5ms, position: [720, 0]}
  pay: {kind: payment, work: 200ms, work_distribution: lognormal, position: [1120, 0]}
  db: {kind: database, position: [1120, 150]}
wires:
  - fans -> lb -> api -> db
  - {from: api, to: pay, timeout: 600ms, retries: 4, backoff: 250ms, idempotency_key: false}
timeline:
  - {at: 20s, fault: slow, target: pay, factor: 3, for: 20s}
expect:
  - audit.double_charged > 150
  - audit.double_sold == 0
