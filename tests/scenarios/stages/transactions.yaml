# Every kind that calls a database races for a few seats, whose holds end quickly, under a limit for each fan.
duration: 4s
sale: {seats: 12, tenants: 1, fans: 6, hold_ttl: 60ms, seat_limit: 2}
nodes:
  fans: {kind: clients, rate: 150, mix: {reserve: 100%}}
  api: {kind: app, work: 1ms, locking: row_lock, isolation: serializable}
  fn: {kind: serverless, work: 1ms, cold_start: 10ms, locking: row_lock, isolation: repeatable_read}
  jobs: {kind: queue}
  crew: {kind: worker, work: 1ms, locking: row_lock, isolation: repeatable_read}
  cron: {kind: scheduler, every: 20ms, work: 1ms, isolation: repeatable_read}
  db: {kind: database, work: 8ms, cores: 32}
wires:
  - fans -> api -> db
  - fans -> fn -> db
  - fans -> jobs -> crew -> db
  - cron -> db
