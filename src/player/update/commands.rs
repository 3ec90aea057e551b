//! What each button and key does.

use super::{gestures, settings, timeline};
use crate::lesson::Input;
use crate::player::effect::Effect;
use crate::player::intent::{Command, Shape, Tab};
use crate::player::notebook::judge;
use crate::player::spreadsheet;
use crate::player::state::{State, TabChoice};
use glam::uvec2;

pub fn obey(state: &mut State, command: Command) -> Option<Effect> {
    match command {
        Command::TogglePlay if state.playback.is_playing => state.playback.set_playing(false),
        Command::Pause => state.playback.set_playing(false),
        Command::Play | Command::TogglePlay => timeline::play(state),
        Command::ToggleLoop => return Some(Effect::SetLoop(!state.attributes.is_on("loop"))),
        Command::StepFrames(frames) => timeline::step(state, frames),
        Command::ToStart => timeline::seek(state, state.span().start),
        Command::ToEnd => timeline::seek(state, state.span().end),
        Command::ShowChapter(index) => timeline::show_chapter(state, index),
        Command::NextChapter => timeline::next_chapter(state),
        Command::PreviousChapter => timeline::previous_chapter(state),
        Command::ReturnToStory => timeline::return_to_story(state),

        Command::SwitchModel(index) => settings::switch_model(state, index),
        Command::NextModel => {
            let (index, models) = (state.settings.model_index(), &state.settings.lesson.models);
            settings::switch_model(state, (index + 1) % models.len());
        }
        Command::Restore => {
            state.probe = None;
            settings::start_over(state, state.home());
        }
        Command::RestoreParam(name) => settings::restore_param(state, name),
        Command::UnpinAll => {
            let mut unpinned = state.settings.clone();
            unpinned.unpin_all();
            settings::start_over(state, unpinned);
        }
        Command::ChoosePreset(name, preset) => {
            return settings::enter(state, name, Input::Text(preset)).pop();
        }
        Command::Act(index) => settings::act(state, index),
        Command::NudgeProbe(steps) => gestures::nudge_probe(state, steps),
        Command::DropProbe => state.probe = None,

        Command::ToggleTab(tab) => toggle_tab(state, tab),
        Command::TogglePanel => state.wants_panel = !state.wants_panel,
        Command::TogglePresenting => return Some(Effect::TogglePresenting),
        Command::ToggleHelp | Command::CloseHelp => {
            state.shows_help = command == Command::ToggleHelp && !state.shows_help;
            return Some(Effect::ShowHelp(state.shows_help));
        }
        Command::DismissNotices => state.notices.clear(),
        Command::SavePicture => return save_picture(state),
        Command::SavePlot(id) => return save_plot(state, id),

        Command::RecordTrial => {
            state.notebook.record(&state.scene().lab()?.trial);
            return store_trials(state);
        }
        Command::ForgetTrial(index) => {
            state.notebook.forget(index);
            return store_trials(state);
        }
        Command::SaveTrials => return save_trials(state),
        Command::CheckAnswer => {
            let verdict = judge(&state.scene().lab()?, Input::Text(&state.notebook.answer));
            state.notebook.verdict = Some(verdict);
        }
    }
    None
}

fn toggle_tab(state: &mut State, tab: Tab) {
    let closes = state.open_tab() == Some(tab) && !state.surroundings.has_side_panel;
    state.tab = match closes {
        true => TabChoice::Closed,
        false => TabChoice::Open(tab),
    };
}

fn save_picture(state: &mut State) -> Option<Effect> {
    if std::mem::replace(&mut state.export.is_saving, true) {
        return None;
    }
    let proportions = match state.export.shape {
        Shape::Wide => uvec2(16, 9),
        Shape::Portrait => uvec2(4, 5),
        Shape::Tall => uvec2(9, 16),
    };
    let size = proportions * state.export.resolution / proportions.min_element();
    Some(Effect::SavePicture {
        name: format!("luz-{}-{}x{}.png", state.settings.lesson.id, size.x, size.y),
        size,
        has_labels: state.export.has_labels,
    })
}

fn save_plot(state: &State, id: &str) -> Option<Effect> {
    let plots = state.scene().plots(state.probe_point());
    let plot = plots.iter().find(|plot| plot.id == id)?;
    Some(Effect::SaveCsv {
        name: format!("luz-{}-{id}.csv", state.settings.lesson.id),
        rows: spreadsheet::of_plot(plot, &state.surroundings),
    })
}

fn save_trials(state: &State) -> Option<Effect> {
    let columns = state.scene().lab()?.trial;
    Some(Effect::SaveCsv {
        name: format!("luz-{}.csv", state.notebook_name()?),
        rows: spreadsheet::of_trials(&state.notebook, &columns, &state.surroundings),
    })
}

fn store_trials(state: &State) -> Option<Effect> {
    Some(Effect::StoreTrials {
        name: state.notebook_name()?,
        trials: state.notebook.trials.clone(),
    })
}
