# The flash profile climbs to its rate in five seconds and then dies away, bringing 2,000,000 fans in ten minutes.
format: 1
title: The flash sale
description: |
  Two million fans want 60,000 seats. At the peak 33,000 a second try to hold one, and the database serves 1,100 statements a second.

  Nothing is sold twice, but see who is turned away: fans who have a seat and want to pay wait in the same line as those who have none.

  With 33 fans for each seat, it does not even sell out. Give db more cores, and more again. What runs out next? Look at api's pools and threads.
sale: {seats: 60000, fans: 2000000, hold_ttl: 2m}
nodes:
  fans: {kind: clients, profile: flash, rate: 33000, mix: {buy: 100%}, hot_seats: 2000, hot_share: 100%, position: [0, 0]}
  lb: {kind: load_balancer, position: [330, 0]}
  api: {kind: app, replicas: 12, cores: 16, work: 2ms, threads: 40, queue_limit: 40, outbox: true, pool_size: 8, position: [660, 0]}
  pay: {kind: payment, declines: 2%, position: [1020, -110]}
  db: {kind: database, cores: 11, work: 10ms, connections: 200, position: [1380, 40]}
  relay: {kind: scheduler, job: relay_outbox, every: 1s, overlap: forbid, pool_size: 2, position: [330, 250]}
  jobs: {kind: queue, position: [660, 250]}
  crew: {kind: worker, replicas: 2, cores: 16, work: 20ms, idempotent: true, pool_size: 16, position: [1020, 250]}
  mail: {kind: email, position: [1380, 250]}
wires:
  - fans -> lb -> api -> db
  - api -> pay
  - relay -> db
  - relay -> jobs -> crew -> mail
  - crew -> db
expect:
  - nodes.fans.sent > 1990000
  - audit.double_sold == 0
  - audit.double_charged == 0
  - audit.lost_writes == 0
