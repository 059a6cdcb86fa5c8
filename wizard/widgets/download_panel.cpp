#include "wizard/widgets/download_panel.h"

#include <QComboBox>
#include <QFileDialog>

namespace ts::wizard {

DownloadPanel::DownloadPanel(State& state) : m_state(state), m_mirror(new QComboBox) {
    m_mirror->setObjectName("mirror");
    m_mirror->setAccessibleName(Text::tr("Source").str());
    m_mirror->addItem(Text::tr("Automatic: all that answer, at once").str(), "auto");
    m_mirror->addItem(Text::tr("No mirrors").str(), "none");
    for (const Source& source : state.catalog().sources) {
        if (!source.origin)
            m_mirror->addItem(source.name, source.name);
    }
    connect(m_mirror, &QComboBox::activated, this,
            [this] { m_state.choose([&](Request& request) { request.mirror = m_mirror->currentData().toString(); }); });
    const auto move = [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, Text::tr("Move the cache…").str());
            !folder.isEmpty())
            m_state.tendCache([folder](const Task& task) { engine::moveCache(folder, task); });
    };
    const auto clear = [this] {
        if (userAgrees(this, Text::tr("Delete the downloads? Installed environments keep working.")))
            m_state.tendCache([](const Task&) { engine::clearCache(); });
    };
    const auto clearBackups = [this] {
        if (userAgrees(this, Text::tr("Delete the backups? Earlier runs can then not be undone.")))
            m_state.tendCache([](const Task&) { engine::clearBackups(); });
    };
    m_cacheButtons = makeRow({makeButton(Text::tr("Move the cache…"), "moveCache", move),
                              makeButton(Text::tr("Clear the cache"), "clearCache", clear),
                              makeButton(Text::tr("Free the backups"), "clearBackups", clearBackups)});
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeRow({makeLabel(Text::tr("Source"), "strong"), m_mirror}));
    layout->addWidget(m_speeds);
    layout->addSpacing(10);
    layout->addWidget(m_cache);
    layout->addWidget(m_cacheButtons);
    layout->addStretch();
}

void DownloadPanel::refresh() {
    const int chosen = m_mirror->findData(m_state.request().mirror);
    m_mirror->setCurrentIndex(chosen < 0 ? m_mirror->findData("none") : chosen);
    QList<Rows::Row> rows;
    for (const SourceSpeed& source : m_state.speeds()) {
        rows << (source.bytesPerSecond > 0
                     ? Rows::Row{Mark::Good, source.title(), {}, formatBytes(source.bytesPerSecond) + "/s"}
                     : Rows::Row{Mark::Bad, source.title(), {}, Text::tr("no answer")});
    }
    m_speeds->set(m_state.isMeasuring() ? QList<Rows::Row>{{Mark::Busy, {}, {}, Text::tr("Measuring the sources")}}
                                        : rows);
    showText(m_cache, m_state.cacheStatus());
    m_cacheButtons->setEnabled(!m_state.isTendingCache());
}

} // namespace ts::wizard
