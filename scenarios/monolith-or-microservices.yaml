format: 1
title: Monolith or microservices
description: |
  One workload runs twice: above in a monolith, below in a service for the catalog and one for sales.

  At 0:20 the payment provider hangs for 20 s. Waiting checkouts take every thread of the monolith, and browsing stops with them. Below, only sales stop.

  At 1:00 the monolith limits each module to 30 threads, and at 1:10 the provider hangs again. A modular monolith keeps the catalog up too, with no second hop and no gateway to pay for.
duration: 1m40s
nodes:
  fans: {kind: clients, rate: 400, mix: {browse: 90%, buy: 10%}, timeout: 2s, position: [0, 0]}
  monolith: {kind: app, replicas: 2, work: 5ms, threads: 100, position: [680, -40]}
  others: {kind: clients, rate: 400, mix: {browse: 90%, buy: 10%}, timeout: 2s, position: [0, 270]}
  gate: {kind: gateway, position: [330, 270]}
  catalog: {kind: app, replicas: 2, cores: 2, work: 5ms, threads: 100, routes: [browse, search, edit], position: [680, 160]}
  sales: {kind: app, replicas: 2, cores: 2, work: 5ms, threads: 100, routes: [reserve, buy, checkout], position: [680, 360]}
  db: {kind: database, position: [1060, 0]}
  pay: {kind: payment, position: [1060, 300]}
wires:
  - fans -> monolith -> db
  - monolith -> pay
  - others -> gate
  - {from: gate, to: catalog, latency: 1ms}
  - {from: gate, to: sales, latency: 1ms}
  - catalog -> db
  - sales -> db
  - sales -> pay
timeline:
  - {at: 20s, fault: hang, target: pay, for: 20s}
  - {at: 1m, set: {monolith.module_threads: 30}}
  - {at: 1m10s, fault: hang, target: pay, for: 20s}
expect:
  - series[19].failed == 0
  # The first time, all of the monolith is down.
  - series[36].failed > 380
  - series[36].ok > 300
  # The second time, only checkouts fail.
  - series[86].failed < 120
  - series[86].ok > 620
  - nodes.fans.failed > 5500
  - nodes.others.failed < 1800
  - nodes.gate.cost_per_hour > 1
