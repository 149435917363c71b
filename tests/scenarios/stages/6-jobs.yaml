# Periodic jobs that are slow enough to overlap and to outlive their locks.
duration: 8s
sale: {seats: 30, tenants: 2, hold_ttl: 500ms, expiry: sweep}
nodes:
  fans: {kind: clients, rate: 60, mix: {reserve: 90%, buy: 10%}}
  api: {kind: app, work: 1ms, pool_size: 1}
  db: {kind: database, work: 10ms}
  pay: {kind: payment, webhook_loss: 100%}
  jobs: {kind: queue}
  sweep: {kind: scheduler, replicas: 2, every: 50ms, work: 500ms, work_distribution: lognormal, coordination: lock, lock_ttl: 300ms, batch: 8, pool_size: 1}
  mend: {kind: scheduler, job: reconcile_payments, every: 1s, older_than: 400ms}
wires: [fans -> api -> db, api -> pay -> api, sweep -> db, mend -> db, mend -> pay, mend -> jobs]
