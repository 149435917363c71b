#include "app/window/gallery.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/exports/picture.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/model/common_settings.h"
#include "engine/model/lesson_fields.h"

namespace scalelab::app {
namespace {

constexpr int kPlaceRole = Qt::UserRole;
constexpr QSize kLessonCard{284, 226};
constexpr QSize kThumbnail{256, 112};

class CardPainter final : public QStyledItemDelegate {
public:
    CardPainter(const std::vector<BuiltInLesson>& lessons, QListView& list)
        : QStyledItemDelegate(&list), m_lessons(lessons), m_list(list) {}

private:
    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return index.data(kPlaceRole).isValid() ? kLessonCard : QSize(m_list.width() - 30, 40);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        using namespace theme;
        const QRect card = option.rect.adjusted(5, 5, -5, -5);
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        if (!index.data(kPlaceRole).isValid()) {
            theme::setTextStyle(*painter, kInk, 20, QFont::Bold);
            return painter->drawText(card, Qt::AlignBottom, index.data().toString());
        }
        const auto place = index.data(kPlaceRole).value<std::size_t>();
        const bool isLit = option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver);
        painter->setPen(isLit ? QPen(kAccent, 3) : QPen(kOutline, 1));
        painter->setBrush(kCard);
        painter->drawRoundedRect(card, 10, 10);
        painter->drawPixmap(card.topLeft() + QPoint(9, 9), thumbnail(place));

        QRect words = card.adjusted(11, kThumbnail.height() + 14, -9, -4);
        QRect title;
        theme::setTextStyle(*painter, kInk, 16, QFont::Bold);
        painter->drawText(words, Qt::TextWordWrap, QString("%1. %2").arg(place + 1).arg(index.data().toString()),
                          &title);
        words.setTop(title.bottom() + 4);
        theme::setTextStyle(*painter, kMuted, 14);
        painter->drawText(words, Qt::TextWordWrap, index.data(Qt::AccessibleDescriptionRole).toString());
    }

    const QPixmap& thumbnail(std::size_t place) const {
        QPixmap& image = m_thumbnails[place];
        if (!image.isNull()) return image;
        image = QPixmap(kThumbnail * m_list.devicePixelRatioF());
        image.setDevicePixelRatio(m_list.devicePixelRatioF());
        image.fill(theme::kPaper);
        const Picture diagram = Picture::ofDiagram(m_lessons[place].scenario, Picture::Detail::Outline);
        const QSizeF size = QSizeF(diagram.size).scaled(kThumbnail, Qt::KeepAspectRatio);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate((kThumbnail.width() - size.width()) / 2, (kThumbnail.height() - size.height()) / 2);
        painter.scale(size.width() / diagram.size.width(), size.width() / diagram.size.width());
        diagram.paint(painter);
        return image;
    }

    const std::vector<BuiltInLesson>& m_lessons;
    QListView& m_list;
    mutable std::map<std::size_t, QPixmap> m_thumbnails;
};

}  // namespace

Gallery::Gallery(QWidget* parent) : QDialog(parent), m_list(new QListWidget) {
    setWindowTitle(tr("Lessons"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search lessons"));
    theme::withRole(m_list, "gallery")->setAccessibleName(tr("Lessons"));
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setMouseTracking(true);
    m_list->setItemDelegate(new CardPainter(m_lessons, *m_list));
    setLayout(makeColumn({search, m_list}));
    resize(4 * kLessonCard.width() + 56, 660);

    connect(search, &QLineEdit::textChanged, this, &Gallery::list);
    connect(search, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentItem()); });
    connect(m_list, &QListWidget::itemClicked, this, &Gallery::choose);
    connect(m_list, &QListWidget::itemActivated, this, &Gallery::choose);
    list({});
}

void Gallery::list(const QString& search) {
    m_list->clear();
    QString open;
    for (std::size_t place = 0; place < m_lessons.size(); ++place) {
        const Scenario& scenario = m_lessons[place].scenario;
        const QString title = displayProse(scenario.settings.get(kTitle));
        const QString summary = displayProse(scenario.lesson.fields.get(kSummary));
        const QString chapter = displayProse(scenario.lesson.fields.get(kChapter));
        if (!matches(title + ' ' + summary + ' ' + chapter, search)) continue;
        if (std::exchange(open, chapter) != chapter) (new QListWidgetItem(chapter, m_list))->setFlags(Qt::NoItemFlags);
        auto* item = new QListWidgetItem(title, m_list);
        item->setData(kPlaceRole, QVariant::fromValue(place));
        item->setData(Qt::AccessibleDescriptionRole, summary);
    }
    m_list->setCurrentRow(1);
}

void Gallery::choose(const QListWidgetItem* item) {
    if (item == nullptr || !item->data(kPlaceRole).isValid() || !isVisible()) return;
    hide();
    emit chosen(m_lessons[item->data(kPlaceRole).value<std::size_t>()].path);
    accept();
}

}  // namespace scalelab::app
