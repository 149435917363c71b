#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "engine/text/message.h"

namespace scalelab {

/// Where some input came from: a file and its line, or a command-line option with no line.
struct Origin {
    std::string source{};
    int line = 0;
};

struct Problem {
    Origin origin;
    Message cause;

    /// "FILE:LINE: cause"
    Message describe() const;
};

/// Thrown for anything wrong in what a user wrote. Bugs are asserts, not this.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(Message cause, Origin origin = {});
    explicit BadInput(std::vector<Problem> problems);

    const std::vector<Problem>& problems() const { return m_problems; }
    const Message& cause() const { return m_problems.front().cause; }

private:
    std::vector<Problem> m_problems;
};

/// Gives what `read` returns. A BadInput from it is placed at `origin`.
auto withOrigin(const Origin& origin, const auto& read) {
    try {
        return read();
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), origin);
    }
}

/// What to tell a user of any exception that has ended a run.
Message describeFailure(const std::exception& error);

}  // namespace scalelab
