#pragma once

#include <boost/container/small_vector.hpp>
#include <memory_resource>
#include <unordered_map>

#include "components/sql/values.h"
#include "engine/kernel/process.h"
#include "engine/kernel/timeouts.h"
#include "engine/model/request.h"

namespace scalelab::sql {

/// Exclusive locks on rows, granted first come, first served, with PostgreSQL's two timers.
class LockTable : NonMovable {
    struct Lock;

public:
    enum class Verdict : std::uint8_t { Granted, TimedOut, Deadlocked };

    /// The first who waits for a row has its tuple lock, and later ones wait for that. So the first is part of any
    /// cycle that goes through them, and may be its victim. Those who wait for a value of a key all wait for its
    /// holder.
    enum class Queueing : std::uint8_t { OnHolder, BehindFirst };

    class Wait;

    /// Keeps its locks until it is destroyed.
    class Holder : NonMovable {
    public:
        /// `owner`, if any, is the request that it works for, and outlives it.
        explicit Holder(LockTable& table, const Request* owner = nullptr) : m_table(table), m_owner(owner) {}
        ~Holder() { releaseAll(); }

        /// False if another holder has it.
        bool tryLock(RowKey key);
        bool canLock(RowKey key) const { return holderOf(key) == nullptr || holds(key); }
        bool holds(RowKey key) const { return holderOf(key) == this; }
        /// It need not hold it.
        void release(RowKey key);
        void releaseAll();
        /// It is about to write a newer version of the row than those behind it found. They leave the old one's queue,
        /// and each begins a new wait for this holder.
        void takeOverWaiters(RowKey key);
        /// While it waits: who has the lock.
        const Holder* blocker() const;

    private:
        friend class Wait;
        const Holder* holderOf(RowKey key) const {
            const auto found = m_table.m_locks.find(key);
            return found != m_table.m_locks.end() ? found->second.holder : nullptr;
        }
        void handOver(RowKey key);

        LockTable& m_table;
        const Request* m_owner;
        boost::container::small_vector<RowKey, 4> m_keys;
        Wait* m_wait = nullptr;
    };

    /// `const Verdict verdict = co_await LockTable::Wait(holder, key);`
    class [[nodiscard]] Wait final : public Wakeup {
    public:
        Wait(Holder& holder, RowKey key, Queueing queueing = Queueing::OnHolder)
            : m_holder(holder), m_key(key), m_queueing(queueing) {}
        ~Wait() override { leaveQueue(); }

        bool await_ready() { return m_holder.tryLock(m_key); }
        template <class Promise>
        void await_suspend(std::coroutine_handle<Promise> coroutine) {
            suspend(coroutine);
            enqueue();
            spendOn(Activity::Locked);
        }
        Verdict await_resume() const { return m_verdict; }
        /// While it waits: the owner of the lock's holder, or null.
        const Request* blocker() const { return m_lock->holder->m_owner; }

    private:
        friend class Holder;

        struct Alarm final : Timeout {
            Alarm(Wait& owner, void (Wait::*action)()) : wait(owner), ring(action) {}
            void expire() override { (wait.*ring)(); }
            Wait& wait;
            void (Wait::*ring)();
        };

        void enqueue();
        void leaveQueue();
        /// Of those that queue behind the first. Null if there is none.
        Wait* firstInQueue() const;
        const Holder* awaited() const;
        void timeOut();
        void restartDeadlockCheck();
        void lookForDeadlock();
        void end(Verdict verdict);

        Holder& m_holder;
        RowKey m_key;
        Queueing m_queueing;
        /// While it waits.
        Lock* m_lock = nullptr;
        Verdict m_verdict = Verdict::Granted;
        Alarm m_timeout{*this, &Wait::timeOut};
        Alarm m_deadlockCheck{*this, &Wait::lookForDeadlock};
    };

    struct Counts {
        std::int64_t waits = 0;
        std::int64_t timeouts = 0;
        std::int64_t deadlocks = 0;
    };

    /// Either may be null, for never.
    void setTimers(TimeoutLane* timeout, TimeoutLane* deadlockCheck) {
        m_timeout = timeout;
        m_deadlockCheck = deadlockCheck;
    }

    std::int64_t held() const { return std::ssize(m_locks); }
    const Counts& counts() const { return m_counts; }

private:
    struct Lock {
        Holder* holder = nullptr;
        List<Event> waiters;
    };

    std::pmr::unsynchronized_pool_resource m_memory;
    /// Its order reaches no result.
    std::pmr::unordered_map<RowKey, Lock, RowKeyHash> m_locks{&m_memory};
    TimeoutLane* m_timeout = nullptr;
    TimeoutLane* m_deadlockCheck = nullptr;
    Counts m_counts;
};

}  // namespace scalelab::sql
