#include "app/serve/http_server.h"

#include <QHostAddress>
#include <QSysInfo>
#include <QUrl>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <thread>

#include "engine/kernel/time.h"
#include "engine/text/problem.h"

namespace scalelab::app {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;

// A site can point a name of its own at this machine (DNS rebinding). It cannot do so with an address or these names.
bool namesThisMachine(const QString& host) {
    const QString machine = QSysInfo::machineHostName().toLower();
    return !QHostAddress(host).isNull() || host == "localhost" || host == machine ||
           host == machine.section('.', 0, 0) + ".local";
}

/// Why the request must not be served, if the fields that a browser adds show a page of another site behind it.
std::optional<std::string> refuseOtherSite(const http::fields& request) {
    const auto field = [&](const char* name) { return QString::fromStdString(std::string(request[name])); };
    const QString site = "http://" + field("Host");
    if (!request["Host"].empty() && !namesThisMachine(QUrl(site, QUrl::StrictMode).host()))
        return "the Host is not this machine; use its IP address, as ScaleLab shows it";
    const bool isOtherOrigin = !request["Origin"].empty() && site.compare(field("Origin"), Qt::CaseInsensitive) != 0;
    // An image or a script of another site has no Origin. A link from there, which only opens the page, is welcome.
    const QString fetchSite = field("Sec-Fetch-Site");
    const bool isEmbedded =
        (fetchSite == "cross-site" || fetchSite == "same-site") && field("Sec-Fetch-Mode") != "navigate";
    if (isOtherOrigin || isEmbedded) return "a page of another origin may not use this port";
    return std::nullopt;
}

/// One client's connection. Only its pending operations own it, so it closes when they end.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    struct Config {
        /// A responder keeps it alive, so that a late answer has somewhere to go.
        std::shared_ptr<asio::io_context> context;
        HttpServer::Handler handler;
        HttpServer::Limits limits;
    };

    Connection(Tcp::socket socket, const Config& config)
        : m_config(config), m_stream(std::move(socket)), m_responseTimer(m_stream.get_executor()) {}

    void read() {
        m_parser.emplace();
        m_parser->header_limit(m_config.limits.headerBytes);
        m_parser->body_limit(m_config.limits.bodyBytes);
        m_stream.expires_after(m_config.limits.idleTimeout);
        // The head is read alone, since Beast 1.74 otherwise overlooks a stated length that is over the limit.
        http::async_read_header(m_stream, m_buffer, *m_parser, then(&Connection::readBody));
    }

    void refuse(unsigned status, const std::string& reason) {
        m_isLast = true;
        write(HttpResponse::failure(status, reason));
    }

    bool awaitsAnswer() const { return m_pendingRequest != 0; }

    void close() {
        m_pendingRequest = 0;
        m_stream.close();
        m_responseTimer.cancel();
    }

private:
    using Next = void (Connection::*)();

    /// Goes on with `next`, unless the client has gone or has sent something that is not HTTP.
    std::function<void(error_code, std::size_t)> then(Next next) {
        return [self = shared_from_this(), next](error_code error, std::size_t) {
            if (!error) return (*self.*next)();
            if (error == http::error::header_limit) return self->refuse(431, "the request's head is too large");
            if (error == http::error::body_limit || error == http::error::buffer_overflow)
                return self->refuse(413, "the request is too large");
            const bool isOfHttp = error.category() == make_error_code(http::error::bad_target).category();
            if (isOfHttp && error != http::error::end_of_stream) self->refuse(400, "malformed: " + error.message());
        };
    }

    void readBody() { http::async_read(m_stream, m_buffer, *m_parser, then(&Connection::handle)); }

    void handle() {
        if (!m_stream.socket().is_open()) return;
        const auto& request = m_parser->get();
        if (const std::optional<std::string> reason = refuseOtherSite(request)) return refuse(403, *reason);
        m_isLast = !request.keep_alive();
        m_pendingRequest = ++m_requests;
        m_responseTimer.expires_after(m_config.limits.responseTimeout);
        m_responseTimer.async_wait([self = shared_from_this(), number = m_pendingRequest](error_code error) {
            if (!error) self->answer(number, HttpResponse::failure(504, "the run has not got to it"));
        });
        m_config.handler(
            std::string(request.method_string()), std::string(request.target()),
            [context = m_config.context, weak = weak_from_this(), number = m_pendingRequest](HttpResponse response) {
                asio::post(*context, [weak, number, response = std::move(response)] {
                    if (const auto self = weak.lock()) self->answer(number, response);
                });
            });
    }

    void answer(std::uint64_t number, const HttpResponse& response) {
        if (number != m_pendingRequest) return;
        m_pendingRequest = 0;
        m_responseTimer.cancel();
        write(response);
    }

    void write(const HttpResponse& response) {
        m_response = {};
        m_response.result(response.status);
        m_response.keep_alive(!m_isLast);
        m_response.set(http::field::content_type, response.type);
        m_response.set(http::field::cache_control, "no-store");
        m_response.set("X-Content-Type-Options", "nosniff");
        m_response.set("X-Frame-Options", "DENY");
        if (response.allowedMethod != nullptr) m_response.set(http::field::allow, response.allowedMethod);
        m_response.content_length(response.body.size());
        if (!m_parser || m_parser->get().method() != http::verb::head) m_response.body() = response.body;
        m_stream.expires_after(m_config.limits.idleTimeout);
        http::async_write(m_stream, m_response, then(m_isLast ? &Connection::shutDown : &Connection::read));
    }

    // Closing with bytes unread would reset the connection, and could take the response with it.
    void shutDown() {
        error_code error;
        // NOLINTNEXTLINE(bugprone-unused-return-value): it returns the same error, and in later Boosts nothing.
        m_stream.socket().shutdown(Tcp::socket::shutdown_send, error);
        if (error) return;
        m_stream.expires_after(1s);
        drain();
    }

    void drain() {
        m_buffer.clear();
        m_stream.async_read_some(m_buffer.prepare(m_buffer.max_size()), then(&Connection::drain));
    }

    const Config& m_config;
    boost::beast::tcp_stream m_stream;
    asio::steady_timer m_responseTimer;
    boost::beast::flat_buffer m_buffer{std::size_t{2} * m_config.limits.headerBytes};
    std::optional<http::request_parser<http::string_body>> m_parser;
    http::response<http::string_body> m_response;
    std::uint64_t m_requests = 0;
    /// The number of the request that has no response yet, or 0.
    std::uint64_t m_pendingRequest = 0;
    bool m_isLast = false;
};

}  // namespace

class HttpServer::Listener {
public:
    Listener(const Tcp::endpoint& wanted, Handler handler, const Limits& limits)
        : m_config{std::make_shared<asio::io_context>(), std::move(handler), limits},
          m_acceptor(*m_config.context, wanted),
          m_endpoint(m_acceptor.local_endpoint()),
          m_pause(*m_config.context) {
        accept();
        m_thread = std::jthread([this] { m_config.context->run(); });
    }

    void close() {
        asio::post(*m_config.context, [this] {
            m_acceptor.close();
            for (const Client& each : m_clients) closeIfOpen(each.connection);
            for (const std::weak_ptr<Connection>& each : m_refused) closeIfOpen(each);
        });
    }

    const Tcp::endpoint& endpoint() const { return m_endpoint; }

private:
    struct Client {
        asio::ip::address address;
        std::weak_ptr<Connection> connection;
    };

    static void closeIfOpen(const std::weak_ptr<Connection>& connection) {
        if (const auto open = connection.lock()) open->close();
    }

    void accept() {
        m_acceptor.async_accept(m_peer, [this](error_code error, Tcp::socket socket) {
            if (!m_acceptor.is_open()) return;
            if (!error) {
                admit(std::move(socket));
                return accept();
            }
            // Out of file descriptors, most likely, until some connection ends.
            m_pause.expires_after(100ms);
            m_pause.async_wait([this](error_code) { accept(); });
        });
    }

    // Past the limit a client is told so, and past a little more it is only dropped.
    void admit(Tcp::socket socket) {
        constexpr std::size_t kBeingRefused = 64;
        std::erase_if(m_clients, [](const Client& each) { return each.connection.expired(); });
        std::erase_if(m_refused, [](const auto& each) { return each.expired(); });
        const bool hasRoom = m_clients.size() < m_config.limits.connections || makeRoomFor(m_peer.address());
        if (!hasRoom && m_refused.size() >= kBeingRefused) return;
        const auto connection = std::make_shared<Connection>(std::move(socket), m_config);
        if (hasRoom) {
            m_clients.push_back({m_peer.address(), connection});
            connection->read();
        } else {
            m_refused.push_back(connection);
            connection->refuse(503, "too many connections");
        }
    }

    /// Closes a connection of the address that has the most, unless `newcomer` would then have more than it.
    /// A fixed limit for each address would shut out a class that shares one behind a NAT.
    bool makeRoomFor(const asio::ip::address& newcomer) {
        std::map<asio::ip::address, std::size_t> counts{{newcomer, 0}};
        for (const Client& each : m_clients) ++counts[each.address];
        const auto closed = std::ranges::max_element(m_clients, {}, [&](const Client& each) {
            return std::pair(counts[each.address], !each.connection.lock()->awaitsAnswer());
        });
        if (closed == m_clients.end() || counts[closed->address] <= counts[newcomer] + 1) return false;
        closeIfOpen(closed->connection);
        m_clients.erase(closed);
        return true;
    }

    Connection::Config m_config;
    Tcp::acceptor m_acceptor;
    Tcp::endpoint m_endpoint;
    asio::steady_timer m_pause;
    /// Of the connection that has just been accepted.
    Tcp::endpoint m_peer;
    std::vector<Client> m_clients;
    std::vector<std::weak_ptr<Connection>> m_refused;
    std::jthread m_thread;
};

HttpResponse HttpResponse::failure(unsigned status, const std::string& reason) {
    return {status, nlohmann::json{{"error", reason}}.dump() + '\n'};
}

HttpServer::HttpServer(std::uint16_t port, Interfaces interfaces, Handler handler, const Limits& limits) {
    const auto address = interfaces == Interfaces::All ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback();
    try {
        m_listener = std::make_unique<Listener>(Tcp::endpoint(address, port), std::move(handler), limits);
    } catch (const boost::system::system_error& error) {
        throw BadInput(Message(SL_TEXT("port {port} cannot be opened: {reason}"))
                           .with("port", port)
                           .with("reason", error.code().message()));
    }
}

HttpServer::~HttpServer() {
    m_listener->close();
}

std::uint16_t HttpServer::number() const {
    return m_listener->endpoint().port();
}

std::string HttpServer::boundAddress() const {
    return m_listener->endpoint().address().to_string();
}

}  // namespace scalelab::app
