#pragma once

#include "components/boxoffice/box_office.h"
#include "components/boxoffice/shop_rules.h"
#include "components/compute/outlets.h"

namespace scalelab {

/// A node whose replicas run the box office: an app, a worker or a scheduler.
class Shop : public Component {
public:
    using Component::Component;

    BoxOffice& boxOffice = BoxOffice::of(world());
    ShopRules rules;

    DirectChooser databases;
    DirectChooser caches;
    DirectChooser payments;
    DirectChooser mailers;
    DirectChooser objectStores;
    Outlets queues;

    bool hasBegun() const { return m_hasBegun; }
    void begin() override;

protected:
    void connect() override;
    void configure(const Settings& settings) override { rules = ShopRules(settings, world().timeouts); }

private:
    bool m_hasBegun = false;
};

}  // namespace scalelab
