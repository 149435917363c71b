#include "components/boxoffice/clerk.h"

#include "components/boxoffice/memory_books.h"
#include "components/boxoffice/sql_books.h"

namespace scalelab {

Clerk::Clerk(Shop& shop, Member& member) : m_shop(shop), m_member(member) {
    if (!shop.databases.isWired()) {
        m_books = std::make_unique<MemoryBooks>(member);
        return;
    }
    auto books = std::make_unique<SqlBooks>(member, shop.databases, shop.rules);
    m_database = &books->database();
    m_books = std::move(books);
}

}  // namespace scalelab
