#include "app/serve/ticket_api.h"

#include <fmt/format.h>

#include <QNetworkInterface>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

#include "app/files.h"
#include "canvas/display.h"
#include "engine/runtime/run.h"
#include "workloads/tickets/external_requests.h"

namespace scalelab::app {
namespace {

/// Responds with 503 if it is destroyed unanswered, as when the run is paused or is replaced.
class PendingResponse {
public:
    explicit PendingResponse(HttpResponder responder) : respond(std::move(responder)) {}
    PendingResponse(const PendingResponse&) = delete;
    ~PendingResponse() { respond(HttpResponse::failure(503, "the run is not playing")); }

    const HttpResponder respond;
};

/// From a number or a name such as A-12. One that no stadium has is kMaxSeats.
std::optional<tickets::Seat> seatNamed(const QString& name) {
    static const QRegularExpression kForm(R"(\A(?:([0-9]+)|([A-Z]+)-([0-9]+))\z)");
    const QRegularExpressionMatch match = kForm.match(name.toUpper());
    if (!match.hasMatch()) return std::nullopt;
    const double place = match.captured(3).toDouble();
    double row = 0;
    for (const QChar letter : match.captured(2)) row = row * 26 + (letter.unicode() - 'A' + 1);
    const double number = row == 0                                    ? match.captured(1).toDouble()
                          : place < 1 || place > tickets::kSeatsInRow ? tickets::kMaxSeats
                                                                      : (row - 1) * tickets::kSeatsInRow + place - 1;
    return tickets::Seat{static_cast<std::uint32_t>(std::min<double>(number, tickets::kMaxSeats))};
}

HttpResponse responseTo(const Reply& reply, Duration latency, nlohmann::ordered_json body) {
    constexpr std::array kFailures{"", "rejected", "timeout", "unreachable", "error"};
    unsigned status = 200;
    if (!reply.ok()) {
        status = reply.outcome == Outcome::Timeout ? 504 : 503;
        body["error"] = kFailures[static_cast<std::size_t>(reply.outcome)];
    } else if (reply.isOnlyAccepted && body.contains("seat")) {
        status = 202;
        body["queued"] = true;
    } else if (body.contains("seat")) {
        body["held"] = tickets::answerOf(reply).status == tickets::PurchaseStatus::Held;
        status = body["held"] ? 200 : 409;
    }
    body["latency_ms"] = toMilliseconds(latency);
    return {status, body.dump() + '\n'};
}

void injectRequest(runtime::LiveRuntime& runtime, std::string_view request, tickets::Seat seat,
                   const HttpResponder& respond) {
    runtime.performNow([request, seat, pending = std::make_shared<PendingResponse>(respond)](runtime::Run& run) {
        const int seats = run.scenario().domainSettings.get(tickets::kSeats);
        if (std::cmp_greater_equal(numberOf(seat), seats))
            return pending->respond(HttpResponse::failure(404, fmt::format("the seats are 0 to {}", seats - 1)));
        const auto subject = request == tickets::kExternalHold
                                 ? nlohmann::ordered_json{{"seat", numberOf(seat)}, {"name", tickets::nameOf(seat)}}
                                 : nlohmann::ordered_json{{"seats", seats}, {"seats_in_row", tickets::kSeatsInRow}};
        const Refusal refusal =
            tickets::sendExternalRequest(run, request, seat, [pending, subject](const Reply& reply, Duration latency) {
                pending->respond(responseTo(reply, latency, subject));
            });
        if (refusal) pending->respond(HttpResponse::failure(503, refusal->english()));
    });
}

std::string seatPage() {
    QString page = QString::fromUtf8(readFile(":/seat_page.html", 65'536));
    for (const Phrase words : {SL_TEXT("Pick a seat"), SL_TEXT("It is yours!"), SL_TEXT("Somebody was quicker."),
                               SL_TEXT("Your request is in the queue."), SL_TEXT("There is no such seat."),
                               SL_TEXT("The shop did not answer.")})
        page.replace(QString("{%1}").arg(words.english), display(words).toHtmlEscaped());
    return page.toStdString();
}

}  // namespace

TicketApi::TicketApi(runtime::LiveRuntime& runtime, int port, HttpServer::Interfaces interfaces,
                     const HttpServer::Limits& limits)
    : m_runtime(runtime),
      m_page(interfaces == HttpServer::Interfaces::All ? seatPage() : std::string()),
      m_server(static_cast<std::uint16_t>(port), interfaces, std::bind_front(&TicketApi::route, this), limits) {
    runtime.setRealTime(true);
}

QStringList TicketApi::addresses() const {
    QStringList hosts{"127.0.0.1"};
    for (const QHostAddress& own : m_page.empty() ? QList<QHostAddress>() : QNetworkInterface::allAddresses()) {
        if (own.protocol() == QAbstractSocket::IPv4Protocol && !own.isLoopback()) hosts << own.toString();
    }
    for (QString& host : hosts) host = QString("http://%1:%2").arg(host).arg(m_server.number());
    return hosts;
}

void TicketApi::route(const std::string& method, const std::string& target, const HttpResponder& respond) const {
    const QString path = toQt(target).section('?', 0, 0);
    const QStringList parts = path.split('/');
    const bool isHold = parts.size() == 4 && path.startsWith("/seats/") && parts[3] == "hold";
    const bool isPage = path == "/" && !m_page.empty();
    if (!isHold && !isPage && path != "/catalog")
        return respond(HttpResponse::failure(404, "there are GET /catalog and POST /seats/NUMBER/hold"));
    if (const char* allowed = isHold ? "POST" : "GET"; method != allowed) {
        HttpResponse refusal = HttpResponse::failure(405, fmt::format("use {}", allowed));
        refusal.allowedMethod = allowed;
        return respond(refusal);
    }
    if (isPage) return respond({.body = m_page, .type = "text/html; charset=utf-8"});
    const std::optional<tickets::Seat> seat = isHold ? seatNamed(parts[2]) : tickets::Seat{};
    if (!seat) return respond(HttpResponse::failure(400, "a seat is a number from 0, or a name such as A-12"));
    injectRequest(m_runtime, isHold ? tickets::kExternalHold : tickets::kExternalBrowse, *seat, respond);
}

}  // namespace scalelab::app
