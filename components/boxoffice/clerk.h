#pragma once

#include "components/boxoffice/books.h"
#include "components/boxoffice/shop.h"

namespace scalelab {

class DatabaseClient;

/// A replica of a Shop.
class Clerk : public Member {
public:
    Clerk(Shop& shop, std::size_t index);

    Shop& shop() const { return m_shop; }
    Books& books() const { return *m_books; }
    /// Null if none is wired.
    DatabaseClient* database() const { return m_database; }

    void configure() override { updateBooks(); }

protected:
    void stateChanged() override { updateBooks(); }

private:
    void updateBooks() {
        if (m_shop.hasBegun()) m_books->replicaChanged();
    }

    Shop& m_shop;
    std::unique_ptr<Books> m_books;
    DatabaseClient* m_database = nullptr;
};

}  // namespace scalelab
