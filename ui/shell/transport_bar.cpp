#include "ui/shell/transport_bar.h"

#include "core/support/statistics.h"
#include "ui/support/names.h"
#include "ui/support/widgets.h"

#include <QFormLayout>
#include <QSlider>
#include <QWidgetAction>

namespace chordline::ui {
namespace {

void addSlider(QFormLayout* form, const QString& title, Player& player, std::pair<int, int> range,
               int Player::Settings::* setting) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(range.first, range.second);
    slider->setValue(player.settings().*setting);
    slider->setMinimumWidth(180);
    slider->setAccessibleName(title);
    QObject::connect(slider, &QSlider::valueChanged, &player, [&player, setting](int value) {
        player.adjust([&](Player::Settings& settings) { settings.*setting = value; });
    });
    QObject::connect(&player, &Player::changed, slider,
                     [&player, slider, setting] { slider->setValue(player.settings().*setting); });
    form->addRow(title, slider);
}

} // namespace

TransportBar::TransportBar(Workbench& bench, const ActionTable& actions, QMenu* gridMenu)
    : m_bench(bench), m_actions(actions), m_clock(plainLabel({}, "clock")), m_bar(plainLabel({}, "dim")),
      m_tempo(flatButton({}, "fact")) {
    setRole(this, "bar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 12, 8);
    row->setSpacing(8);
    m_play = addButton("play", {}, "play");
    m_play->setObjectName(u"playButton");
    m_play->setIconSize({16, 16});
    m_clock->setFixedWidth(92);
    m_bar->setFixedWidth(74);
    row->addWidget(m_clock);
    row->addWidget(m_bar);
    addButton("loop", tr("Loop"), "pill");
    m_speed = addSliders({}, [&](QFormLayout* form) {
        addSlider(form, tr("Speed"), bench.player, {Player::slowestPercent, Player::fastestPercent},
                  &Player::Settings::speedPercent);
    });
    addButton("hearChords", tr("Hear chords"), "pill");
    addButton("hearClick", tr("Click"), "pill");
    addSliders(tr("Levels"), [&](QFormLayout* form) {
        addSlider(form, tr("Recording"), bench.player, {0, 100}, &Player::Settings::recordingPercent);
        addSlider(form, tr("Chords"), bench.player, {0, 100}, &Player::Settings::chordPercent);
        addSlider(form, tr("Click"), bench.player, {0, 100}, &Player::Settings::clickPercent);
    })->setObjectName(u"levels");
    row->addStretch();
    m_key = addButton("setKey", {}, "fact");
    m_tempo->setMenu(gridMenu);
    m_tempo->setToolTip(tr("Correct the beats and bars"));
    row->addWidget(m_tempo);
    m_tuning = addButton("setTuning", {}, "fact");
    QToolButton* align = addButton("align", tr("Align labels…"), "fact");
    connect(&bench.views, &Views::changed, align,
            [align, &bench] { align->setVisible(bench.views.current() == View::Timeline); });

    connect(&bench.cursor, &Cursor::timeChanged, this, &TransportBar::showPosition);
    connect(&bench.player, &Player::changed, this, &TransportBar::showPlayback);
    connect(&bench.document, &Document::changed, this, &TransportBar::showSong);
    connect(&bench.preferences, &Preferences::changed, this, &TransportBar::showSong);
    showPlayback();
    showSong();
}

QToolButton* TransportBar::addButton(const char* actionId, const QString& text, const char* role) {
    QAction* action = m_actions[actionId];
    QToolButton* button = flatButton(text, role, [action] { action->trigger(); });
    button->setToolTip(m_actions.hint(actionId));
    button->setAccessibleName(action->iconText());
    button->setCheckable(action->isCheckable());
    connect(action, &QAction::toggled, button, &QToolButton::setChecked);
    layout()->addWidget(button);
    return button;
}

QToolButton* TransportBar::addSliders(const QString& text, const std::function<void(QFormLayout*)>& fill) {
    QToolButton* button = flatButton(text, "pill");
    auto* sliders = new QWidget;
    fill(new QFormLayout(sliders));
    auto* holder = new QWidgetAction(button);
    holder->setDefaultWidget(sliders);
    sliders->setFocusProxy(sliders->findChild<QSlider*>());
    button->setMenu(new QMenu(button));
    button->menu()->addAction(holder);
    connect(button->menu(), &QMenu::aboutToShow, sliders, qOverload<>(&QWidget::setFocus));
    layout()->addWidget(button);
    return button;
}

void TransportBar::showPosition() {
    const double time = m_bench.cursor.time();
    const BeatGrid& grid = m_bench.document.grid();
    const int beat = indexAtOrBefore(grid.times, time + 0.02);
    m_clock->setText(clockText(time));
    m_bar->setText(beat < 0 || beat >= m_barNumbers.size()
                       ? QString()
                       : tr("bar %1.%2").arg(m_barNumbers[beat]).arg(grid.positions[beat]));
    const auto key = m_bench.project().showsKeys() ? keyAt(m_bench.project().keys.value, time) : std::nullopt;
    m_key->setText(key ? keyName(*key, m_bench.preferences.naming()) : tr("No key"));
}

void TransportBar::showPlayback() {
    m_play->setIcon(QIcon(m_bench.player.isPlaying() ? u":/icons/pause.svg"_qs : u":/icons/play.svg"_qs));
    m_speed->setText(tr("Speed %1%").arg(m_bench.player.settings().speedPercent));
}

void TransportBar::showSong() {
    if (const BeatGrid& grid = m_bench.document.grid(); std::exchange(m_shownGrid, grid) != grid) {
        const auto tempo = grid.tempo();
        m_barNumbers = grid.barNumbers();
        m_tempo->setText(tempo ? tr("%1 BPM · %2").arg(qRound(*tempo)).arg(grid.metre()) : tr("No beats"));
    }
    const auto cents = m_bench.document.tuningCents();
    m_tuning->setText(cents ? tr("Tuning %1 ¢").arg(signedText(qRound(*cents))) : tr("Tuning"));
    showPosition();
}

} // namespace chordline::ui
