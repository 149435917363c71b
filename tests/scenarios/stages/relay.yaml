# Two relays that take the same outbox rows, and issue the tickets themselves.
duration: 2s
sale: {seats: 100, tenants: 1}
nodes:
  fans: {kind: clients, rate: 20, mix: buy}
  api: {kind: app, work: 1ms, outbox: true}
  db: {kind: database, work: 10ms}
  relay: {kind: scheduler, job: relay_outbox, replicas: 2, every: 100ms}
wires: [fans -> api -> db, relay -> db]
