#pragma once

namespace scalelab::app {

/// What a panel's widget, or a widget inside it, implements to take part in a presentation.
class Presentable {
public:
    virtual ~Presentable() = default;

    /// While presenting, a panel hides its controls and gives the room to what it shows.
    virtual void setPresenting(bool presenting) = 0;
    /// The clicker steps through a panel's own parts before it turns the page. False if there is no further part.
    virtual bool showNext() { return false; }
    virtual bool showPrevious() { return false; }
    /// Blocks until it shows its final picture, with no work or movement under way. It is for slides, screenshots and
    /// tests: the window itself never waits.
    virtual void settle() {}
};

}  // namespace scalelab::app
