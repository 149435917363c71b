format: 1
title: Cache stampede
description: |
  Five catalog pages serve 3,000 fans a second from the cache. A page takes the database 200 ms to build.

  At 0:10 the cache is flushed. Every fan who misses before a page is back builds it again, and all the rest wait behind them. The pages were stored together, so they also expire together.

  Select api and turn on Coalesce reads. Right-click the cache to flush it again.
duration: 1m
warmup: 9s
sale: {tenants: 5}
nodes:
  fans: {kind: clients, rate: 3000, mix: {browse: 100%}, position: [0, 0]}
  lb: {kind: load_balancer, position: [360, 0]}
  api: {kind: app, replicas: 3, cores: 8, work: 2ms, threads: 100, position: [720, 0]}
  db: {kind: database, cores: 16, work: 200ms, work_distribution: constant, position: [1080, 0]}
  cache: {kind: cache, ttl: 15s, position: [1080, 170]}
wires:
  - fans -> lb -> api -> db
  - api -> cache
timeline:
  - {at: 10s, fault: flush, target: cache}
expect:
  - series[9].p99_ms < 20
  - nodes.db.received > 600
  - nodes.cache.hit_rate > 99%
  - latency_ms.max > 3000
