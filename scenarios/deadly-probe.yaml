format: 1
title: The probe that takes the fleet down
description: |
  Nine fans in ten only browse, and the cache serves them. Both probes of api also ask the database.

  At 0:30 the database is down for 40 s. Every replica fails its probes together: all are withdrawn and restarted, again and again, with a longer pause each time. Browsing, which needs no database, is down too, and for longer than the database.

  At 2:30 the probes check only the process, and at 2:40 the database goes down again. This time only reservations fail.
duration: 3m30s
sale: {tenants: 50}
nodes:
  fans: {kind: clients, rate: 500, position: [0, 0]}
  lb: {kind: load_balancer, position: [340, 0]}
  api: {kind: app, replicas: 6, work: 10ms, readiness_probe: database, liveness_probe: database, probe_period: 3s, crash_backoff: true, position: [680, 0]}
  db: {kind: database, position: [1020, 0]}
  cache: {kind: cache, ttl: 10m, position: [1020, 170]}
wires:
  - fans -> lb -> api -> db
  - api -> cache
timeline:
  - {at: 30s, fault: kill, target: db, for: 40s}
  - {at: 2m30s, set: {api.readiness_probe: process, api.liveness_probe: process}}
  - {at: 2m40s, fault: kill, target: db, for: 40s}
expect:
  - series[29].failed == 0
  - series[45].replicas.api == 0
  - series[45].ok == 0
  # The database has been back for 8 s.
  - series[78].ok == 0
  - series[120].failed == 0
  - nodes.api.restarts >= 12
  # The second time.
  - series[190].replicas.api == 6
  - series[190].ok > 380
  - series[190].failed < 80
