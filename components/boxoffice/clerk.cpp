#include "components/boxoffice/clerk.h"

#include "components/boxoffice/memory_books.h"
#include "components/boxoffice/sql_books.h"

namespace scalelab {

Clerk::Clerk(Shop& shop, std::size_t index) : Member(shop, index), m_shop(shop) {
    if (!shop.databases.isWired()) {
        m_books = std::make_unique<MemoryBooks>(*this);
        return;
    }
    auto books = std::make_unique<SqlBooks>(*this, shop.databases, shop.rules);
    m_database = &books->database();
    m_books = std::move(books);
}

}  // namespace scalelab
