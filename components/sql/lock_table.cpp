#include "components/sql/lock_table.h"

#include <algorithm>
#include <iterator>

namespace scalelab::sql {

bool LockTable::Holder::tryLock(RowKey key) {
    Lock& lock = m_table.m_locks[key];
    if (lock.holder != nullptr) return lock.holder == this;
    lock.holder = this;
    m_keys.push_back(key);
    return true;
}

const LockTable::Holder* LockTable::Holder::blocker() const {
    return m_wait != nullptr ? m_wait->m_lock->holder : nullptr;
}

void LockTable::Holder::handOver(RowKey key) {
    const auto found = m_table.m_locks.find(key);
    Lock& lock = found->second;
    if (lock.waiters.empty()) return void(m_table.m_locks.erase(found));
    auto& next = static_cast<Wait&>(lock.waiters.front());
    lock.holder = &next.m_holder;
    next.m_holder.m_keys.push_back(key);
    next.end(Verdict::Granted);
}

void LockTable::Holder::release(RowKey key) {
    if (!holds(key)) return;
    m_keys.erase(std::prev(std::find(m_keys.rbegin(), m_keys.rend(), key).base()));
    handOver(key);
}

// Those of an earlier call are at the front.
void LockTable::Holder::takeOverWaiters(RowKey key) {
    List<Event>& waiters = m_table.m_locks.at(key).waiters;
    const auto isTakenOver = [](Event& each) { return static_cast<Wait&>(each).m_queueing == Queueing::OnHolder; };
    for (auto each = std::find_if(waiters.rbegin(), waiters.rend(), isTakenOver).base(); each != waiters.end();
         ++each) {
        auto& wait = static_cast<Wait&>(*each);
        wait.m_queueing = Queueing::OnHolder;
        wait.restartDeadlockCheck();
    }
}

void LockTable::Wait::restartDeadlockCheck() {
    m_deadlockCheck.unlink();
    if (TimeoutLane* check = m_holder.m_table.m_deadlockCheck) check->arm(m_deadlockCheck);
}

void LockTable::Holder::releaseAll() {
    for (const RowKey key : m_keys) handOver(key);
    m_keys.clear();
}

void LockTable::Wait::enqueue() {
    LockTable& table = m_holder.m_table;
    m_lock = &table.m_locks[m_key];
    m_lock->waiters.push_back(*this);
    m_holder.m_wait = this;
    ++table.m_counts.waits;
    if (table.m_timeout != nullptr) table.m_timeout->arm(m_timeout);
    if (table.m_deadlockCheck != nullptr) table.m_deadlockCheck->arm(m_deadlockCheck);
}

void LockTable::Wait::timeOut() {
    ++m_holder.m_table.m_counts.timeouts;
    end(Verdict::TimedOut);
}

LockTable::Wait* LockTable::Wait::firstInQueue() const {
    for (Event& each : m_lock->waiters) {
        if (auto& wait = static_cast<Wait&>(each); wait.m_queueing == Queueing::BehindFirst) return &wait;
    }
    return nullptr;
}

const LockTable::Holder* LockTable::Wait::awaited() const {
    const Wait* first = m_queueing == Queueing::BehindFirst ? firstInQueue() : this;
    return first == this ? m_lock->holder : &first->m_holder;
}

// A waiter looks once, and gives way only if it is itself in the cycle. The one that closes a cycle always is.
void LockTable::Wait::lookForDeadlock() {
    const Holder* blocker = awaited();
    for (std::int64_t steps = 2 * m_holder.m_table.held(); steps > 0 && blocker != &m_holder; --steps) {
        if (blocker->m_wait == nullptr) return;
        blocker = blocker->m_wait->awaited();
    }
    if (blocker != &m_holder) return;
    ++m_holder.m_table.m_counts.deadlocks;
    end(Verdict::Deadlocked);
}

// Whoever is first after it begins a new wait, for the row's holder, and so looks for a deadlock again.
void LockTable::Wait::leaveQueue() {
    if (m_lock == nullptr) return;
    const bool wasFirst = m_queueing == Queueing::BehindFirst && firstInQueue() == this;
    unlink();
    if (Wait* next = wasFirst ? firstInQueue() : nullptr) next->restartDeadlockCheck();
    m_lock = nullptr;
    m_holder.m_wait = nullptr;
}

void LockTable::Wait::end(Verdict verdict) {
    leaveQueue();
    m_timeout.unlink();
    m_deadlockCheck.unlink();
    m_verdict = verdict;
    simulator().post(*this);
}

}  // namespace scalelab::sql
