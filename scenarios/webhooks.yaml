format: 1
title: Webhooks and reconciliation
description: |
  The provider answers a charge by webhook. Some come twice, some out of order and some never, and some declined fans forge one. The app believes them all.

  Mend one counter at a time, and Reset after each. On api, Verify webhooks stops unpaid tickets, and Idempotent webhooks stops extra e-mails.

  No handler can mend a webhook that never comes. Wire check to pay, so that it can ask about pending orders.
duration: 1m
sale: {seats: 3000}
nodes:
  fans: {kind: clients, rate: 30, mix: {buy: 100%}, position: [0, 0]}
  api: {kind: app, replicas: 2, work: 5ms, verify_webhooks: false, idempotent_webhooks: false, position: [360, 0]}
  pay:
    kind: payment
    declines: 10%
    webhook_duplicates: 5%
    webhook_loss: 5%
    webhook_forgeries: 30%
    position: [1080, 0]
  mail: {kind: email, position: [720, 90]}
  db: {kind: database, position: [1080, 240]}
  check: {kind: scheduler, job: reconcile_payments, every: 5s, position: [0, 170]}
wires:
  - fans -> api -> pay -> api
  - api -> mail
  - api -> db
  - check -> db
expect:
  - audit.ticket_without_payment > 20
  - audit.duplicate_emails > 30
  - audit.charged_without_ticket > 30
