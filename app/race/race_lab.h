#pragma once

#include <QObject>
#include <QStringList>
#include <memory>

#include "components/race/playback.h"

namespace scalelab::app {

/// The race that the window shows, and how far it has been played.
class RaceLab final : public QObject {
    Q_OBJECT

public:
    /// What one table holds after the steps that are sent.
    struct TableState {
        race::Rows first;
        race::Rows committed;
        /// By name, for the connections that have a transaction open.
        std::vector<std::pair<QString, race::Rows>> views{};
    };

    RaceLab();

    const Race& race() const { return m_race; }
    /// Of its steps up to the first that is refused.
    const race::Playback& playback() const { return *m_playback; }
    /// Why a step, or the setup, is refused. It is empty if all can be played.
    const QString& refusal() const { return m_refusal; }
    std::size_t sentSteps() const { return m_player->sent().size(); }
    bool isAtEnd() const { return sentSteps() == m_playback->steps.size(); }
    const std::vector<TableState>& tables() const { return m_tables; }
    /// Those of the race, and any that have no step yet.
    QStringList connections() const;
    QString statusOf(const QString& connection) const;
    /// Who is in the way of a step that waits.
    QString blockerOf(std::size_t step) const;

    /// The race before it can be had back with `undo`.
    void open(Race race, std::size_t sentSteps);
    /// The same for a change by the user, which `hasUnsavedWork` then reports.
    void edit(Race race, std::size_t sentSteps);
    /// As the next step. Throws BadInput, and then changes nothing.
    void send(const QString& connection, const QString& sql);
    void setIsolation(Isolation isolation);
    void addConnection();
    void goTo(std::size_t sentSteps);
    bool canUndo() const { return !m_earlier.empty(); }
    void undo();

    /// Also in a race that only `undo` would bring back.
    bool hasUnsavedWork() const;
    void markSaved();

    /// Gives its SQL the places by which the window's messages name it.
    static Race withPlaces(Race race);

signals:
    void changed();

private:
    struct Version {
        Race race;
        std::size_t sentSteps;
        bool isUnsaved;
    };

    void play(Version version);

    Race m_race;
    bool m_isUnsaved = false;
    std::vector<Version> m_earlier;
    std::unique_ptr<race::Playback> m_playback;
    std::unique_ptr<race::Player> m_player;
    QString m_refusal;
    std::vector<TableState> m_tables;
    qsizetype m_fewestConnections = 2;
};

}  // namespace scalelab::app
