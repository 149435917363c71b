#pragma once

#include <QStringList>

#include "app/serve/http_server.h"
#include "engine/runtime/live_runtime.h"

namespace scalelab::app {

inline constexpr Setting<int> kPort{{"port", SL_TEXT("Port"), SL_TEXT("With 0, a free one is picked.")},
                                    {.initial = 8'080, .max = 65'535}};

/// The ticket sale's HTTP routes. Each request joins the run that is playing, as a fan's.
/// It needs no application object, and `runtime` must outlive it.
class TicketApi {
public:
    /// Throws BadInput.
    TicketApi(runtime::LiveRuntime& runtime, int port, HttpServer::Interfaces interfaces,
              const HttpServer::Limits& limits = {});
    TicketApi(const TicketApi&) = delete;
    ~TicketApi() { m_runtime.setRealTime(false); }

    const HttpServer& port() const { return m_server; }
    /// Its URLs: the loopback one, and then those for other machines.
    QStringList addresses() const;

private:
    void route(const std::string& method, const std::string& target, const HttpResponder& respond) const;

    runtime::LiveRuntime& m_runtime;
    /// The page for picking seats. Empty unless the server listens on every interface.
    std::string m_page;
    HttpServer m_server;
};

}  // namespace scalelab::app
