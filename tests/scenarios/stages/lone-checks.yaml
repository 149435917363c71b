# Checks and writes that are lone statements.
duration: 2s
sale: {seats: 100, tenants: 1}
nodes:
  fans: {kind: clients, rate: 60, mix: {reserve: 100%}}
  jobs: {kind: queue}
  crew: {kind: worker, locking: check_then_write}
  db: {kind: database}
wires:
  - fans -> jobs -> crew -> db
