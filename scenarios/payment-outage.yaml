format: 1
title: Payment outage with a breaker
description: |
  At 0:20 the payment provider hangs for 40 s. Each checkout holds a thread for the 5 s of its timeout, so threads run out, and fans who only browse wait too.

  Then the breakers open, and checkouts fail at once. Browsing is quick again. Every 10 s each replica lets a few trial calls through, and once those succeed its breaker closes.

  Select the wire to pay, and turn the Breaker off. Then try a Bulkhead of 20 instead.
duration: 1m30s
nodes:
  fans: {kind: clients, rate: 400, mix: {browse: 85%, buy: 15%}, timeout: 10s, position: [0, 0]}
  lb: {kind: load_balancer, position: [330, 0]}
  api: {kind: app, replicas: 3, work: 10ms, threads: 50, position: [660, 0]}
  db: {kind: database, position: [1060, -80]}
  pay: {kind: payment, position: [1060, 130]}
wires:
  - fans -> lb -> api -> db
  - {from: api, to: pay, timeout: 5s, breaker: true, breaker_window: 20, breaker_open: 10s, breaker_probes: 3}
timeline:
  - {at: 20s, fault: hang, target: pay, for: 40s}
expect:
  - series[19].failed == 0
  - series[25].p50_ms > 400
  - nodes.api.wires.pay.breaker_opened >= 6
  - nodes.api.wires.pay.short_circuited > 1500
  - series[50].p50_ms < 15
  - series[85].failed == 0
