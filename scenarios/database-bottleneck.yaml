format: 1
title: The database is the bottleneck
description: |
  3,000 fans a second need one statement each, and the database serves 2,000.

  Press Space, then + to add replicas. Nothing improves. Each keeps a pool of 20 connections and the database allows 100, so the sixth gets none at all.

  Drag in a Cache and wire api to it, or a Read replica and wire db to it.
sale: {hold_ttl: 1m}
nodes:
  fans: {kind: clients, rate: 3000, mix: {browse: 95%, reserve: 5%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 3, cores: 16, work: 10ms, queue_limit: 200, pool_size: 20, position: [720, 0]}
  db: {kind: database, cores: 8, work: 4ms, position: [1080, 0]}
wires:
  - fans -> lb -> api -> db
expect:
  - nodes.db.utilization > 99%
  - nodes.api.utilization < 50%
  - requests.goodput < 2100
  - requests.error_rate > 30%
