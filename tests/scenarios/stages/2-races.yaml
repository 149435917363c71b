# An app and a function race for pairs of seats, with webhooks, followers and an outbox.
duration: 8s
sale: {seats: 400, tenants: 4, hold_ttl: 2s, expiry: sweep}
nodes:
  fans: {kind: clients, rate: 80, mix: {browse: 30%, buy: 70%}, hot_seats: 3, pair_share: 80%, abandon: 20%}
  api: {kind: app, replicas: 2, zone: 3, work: 2ms, locking: optimistic, lock_order: as_asked}
  fn: {kind: serverless, concurrency: 10, cold_start: 100ms, locking: optimistic, lock_order: as_asked, work_distribution: lognormal}
  db: {kind: database, work: 10ms, connections: 30}
  reads: {kind: read_replica, cores: 2, work: 60ms, connections: 2, work_distribution: lognormal}
  spare: {kind: standby, failover_after: 300ms, zone: 2}
  cache: {kind: cache, ttl: 50ms}
  pay: {kind: payment, work: 20ms, declines: 30%, webhook_delay: 100ms, webhook_duplicates: 30%, webhook_forgeries: 50%, webhook_loss: 10%}
  jobs: {kind: queue, visibility_timeout: 100ms}
  mail: {kind: email, work: 60ms}
wires:
  - fans -> api -> db -> reads
  - fans -> fn -> db -> spare
  - api -> cache
  - fn -> cache
  - api -> pay -> api
  - fn -> pay -> fn -> mail
  - api -> jobs -> fn
timeline:
  - {at: 5s, fault: zone_outage, zone: 1, for: 1s}
  - {at: 5s, fault: kill, target: db}
