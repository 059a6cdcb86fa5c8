#include "wizard/guide/guide_dialog.h"

#include "wizard/guide/picture.h"
#include "wizard/state.h"
#include "wizard/widgets/parts.h"
#include "wizard/widgets/step_list.h"

#include <QDesktopServices>
#include <QShortcut>
#include <QStackedWidget>

namespace ts::wizard {
namespace {

class PictureView : public QWidget {
public:
    explicit PictureView(const Scene& scene) : m_parts(scene.picture) {
        setAccessibleName(Text::tr("Picture: %1").arg(scene.title).str());
        setMinimumHeight(pictureSize.height() * 3 / 4);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawPicture(painter, m_parts, rect());
    }
    void resizeEvent(QResizeEvent* /*event*/) override {
        setMaximumHeight(std::max(minimumHeight(), width() * pictureSize.height() / pictureSize.width()));
    }

private:
    QJsonArray m_parts;
};

QWidget* makeSceneView(const Scene& scene) {
    auto* view = new QWidget;
    view->setObjectName("content");
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins(20, 12, 20, 10);
    layout->setSpacing(7);
    auto* header = new QHBoxLayout;
    header->addStrut(34); // as high as the button, so that the picture stays in place
    header->addWidget(makeLabel(scene.title, "headline"), 1);
    if (!scene.link.isEmpty()) {
        QPushButton* open = makeButton(Text::tr("Open this page"), "openLink",
                                       [link = QUrl(scene.link)] { QDesktopServices::openUrl(link); });
        open->setToolTip(scene.link);
        header->addWidget(open);
    }
    layout->addLayout(header);
    layout->addWidget(new PictureView(scene), 1000);
    layout->addSpacing(2);
    for (int i = 0; i < scene.steps.size(); ++i) {
        auto* badge = new QLabel;
        badge->setPixmap(badgePixmap(i + 1, accent));
        badge->setAccessibleName(QString::number(i + 1));
        auto* line = new QHBoxLayout;
        line->addWidget(badge, 0, Qt::AlignTop);
        line->addWidget(makeLabel(scene.steps[i]), 1);
        layout->addLayout(line);
    }
    for (const QString& command : scene.commands) {
        auto* box = new CommandBox;
        box->set(command);
        layout->addWidget(box);
    }
    if (!scene.tip.isEmpty())
        layout->addWidget(makeLabel(scene.tip, "lead"));
    layout->addStretch(1);
    return makeScrolling(view, scene.title);
}

/// A request that cannot be met leaves no plan, and the guide then shows the automatic choice.
std::optional<Facts> currentFacts(const State& state, const QString& env) {
    const Machine* machine = state.machine();
    if (machine == nullptr)
        return std::nullopt;
    try {
        Plan plan = state.plan() != nullptr ? *state.plan() : makePlan({*machine, {}, state.catalog()});
        Request request = state.request();
        if (!env.isEmpty()) {
            const Environment found = readEnvironment(env);
            request = {.envDir = env, .manager = found.kind == Environment::Kind::Conda ? "conda" : "venv"};
            plan.target.python = pythonByFiles(found);
            plan.build = found.torch().isPresent() ? found.build() : plan.build;
            plan.wheels.clear();
        }
        return factsOf(state.catalog(), *machine, plan, request);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

GuideDialog::GuideDialog(const QString& step, const Facts& facts, QWidget* parent)
    : QDialog(parent), m_scenes(new QStackedWidget) {
    setObjectName("guide");
    setWindowTitle(Text::tr("%1: %2")
                       .arg(Text::tr("Show me how"), step == "use" ? Text::tr("What to do next") : stepTitle(step))
                       .str());
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    fitOnScreen(this);

    const Guide guide = loadGuide(step, facts);
    QStringList titles;
    for (const Scene& scene : guide.scenes) {
        titles << scene.title;
        m_scenes->addWidget(makeSceneView(scene));
    }
    m_list = new StepList(Text::tr("Steps").str(), titles);
    m_list->fitWindow(width());
    for (int i = 0; i < titles.size(); ++i)
        m_list->item(i)->setData(Qt::DecorationRole, badgePixmap(i + 1, QColor(0x667080)));
    connect(m_list, &QListWidget::currentRowChanged, this, &GuideDialog::turnTo);

    const auto turn = [this](int by) {
        m_list->setCurrentRow(std::clamp(m_list->currentRow() + by, 0, m_list->count() - 1));
    };
    m_back = makeButton(Text::tr("Back"), "back", [turn] { turn(-1); });
    m_next = makeButton({}, "main", [this, turn] { m_list->currentRow() + 1 < m_list->count() ? turn(1) : accept(); });
    connect(new QShortcut(Qt::Key_Left, this), &QShortcut::activated, this, [turn] { turn(-1); });
    connect(new QShortcut(Qt::Key_Right, this), &QShortcut::activated, this, [turn] { turn(1); });
    auto* footer = new QFrame;
    footer->setObjectName("footer");
    auto* row = new QHBoxLayout(footer);
    row->addWidget(makeLabel(guide.note, "lead"), 1);
    row->addSpacing(12);
    row->addWidget(m_back);
    row->addWidget(m_next);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_list, 0, 0);
    grid->addWidget(m_scenes, 0, 1);
    grid->addWidget(footer, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);
    m_list->setCurrentRow(0);
    m_next->setDefault(true);
    m_next->setFocus();
}

void GuideDialog::turnTo(int scene) {
    m_scenes->setCurrentIndex(scene);
    if (scene == 0 && m_back->hasFocus())
        m_next->setFocus();
    m_back->setEnabled(scene > 0);
    m_next->setText((scene + 1 < m_scenes->count() ? Text::tr("Next") : Text::tr("Close")).str());
}

QPushButton* makeGuideButton(const State& state, const QString& step, const Text& label,
                             const std::function<QString()>& env) {
    QPushButton* button = makeButton(label, "showUse", [] {});
    if (label.isEmpty()) {
        button->setText(Text::tr("Show me how").str());
        button->setObjectName("showMe");
        button->setShortcut(Qt::Key_F1);
        button->setToolTip(Text::tr("How to do this step by hand, in pictures (F1)").str());
    }
    QObject::connect(button, &QPushButton::clicked, button, [button, &state, step, env] {
        if (const auto facts = currentFacts(state, env ? env() : QString())) {
            auto* dialog = new GuideDialog(step, *facts, button->window());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->open();
        }
    });
    const auto enable = [button, &state] { button->setEnabled(state.machine() != nullptr); };
    QObject::connect(&state, &State::changed, button, enable);
    enable();
    return button;
}

} // namespace ts::wizard
