#include "wizard/widgets/builds_panel.h"

#include "wizard/widgets/parts.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <array>

namespace ts::wizard {
namespace {

constexpr int usableRole = Qt::UserRole;

std::pair<Mark, Text> describe(Alternative::Verdict verdict) {
    const std::array<std::pair<Mark, Text>, 6> verdicts{{{Mark::ToDo, Text::tr("Chosen")},
                                                         {Mark::Good, Text::tr("Works")},
                                                         {Mark::Unknown, Text::tr("Best guess")},
                                                         {Mark::Warning, Text::tr("Needs a driver")},
                                                         {Mark::Neutral, Text::tr("CPU only")},
                                                         {Mark::Bad, Text::tr("Ruled out")}}};
    return verdicts.at(static_cast<size_t>(verdict));
}

} // namespace

BuildsPanel::BuildsPanel(State& state)
    : m_state(state), m_list(new QTreeWidget),
      m_use(makeButton(Text::tr("Use this build"), "useBuild", [this] { useSelected(); })) {
    m_list->setObjectName("builds");
    m_list->setAccessibleName(Text::tr("All builds").str());
    m_list->setHeaderLabels({Text::tr("Build").str(), Text::tr("Verdict").str(), Text::tr("Why").str()});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFixedHeight(190);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setResizeContentsPrecision(30);
    m_use->setEnabled(false);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_use->setEnabled(item != nullptr && item->data(0, usableRole).toBool());
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, m_use, &QPushButton::click);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list);
    layout->addWidget(m_use, 0, Qt::AlignLeft);
}

void BuildsPanel::refresh() {
    const QList<Alternative> builds = m_state.plan() != nullptr ? m_state.plan()->alternatives : QList<Alternative>();
    QStringList shown;
    for (const Alternative& other : builds)
        shown << other.reason.english();
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_list->clear();
    QList<QTreeWidgetItem*> items;
    QTreeWidgetItem* chosen = nullptr;
    QMap<Mark, QIcon> icons;
    for (const Alternative& other : builds) {
        const auto [mark, word] = describe(other.verdict);
        if (!icons.contains(mark))
            icons[mark] = markPixmap(mark);
        items << new QTreeWidgetItem({other.build.name(), word.str(), other.reason.str()});
        items.last()->setIcon(1, icons[mark]);
        items.last()->setData(0, usableRole, other.verdict != Alternative::Verdict::No);
        if (other.verdict == Alternative::Verdict::Chosen)
            chosen = items.last();
    }
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(chosen);
}

void BuildsPanel::useSelected() {
    const QString build = m_list->currentItem()->text(0);
    m_state.choose([&](Request& request) {
        request.requirements["torch"] = {};
        pinTorch(request, build);
    });
}

} // namespace ts::wizard
