//! The ways to ask for work. Each takes the work, and the function that receives its answer on the
//! screen or the form that asked: `context.compute(work, Self::take_result)`. See [`Request`].

use std::any::Any;

use super::clipboard::Clipboard;
use super::context::Context;
use super::event::Effect;
use super::message::Message;
use super::request::{Delivery, FollowUp, Request, Task, delivery};
use crate::cancel::Cancel;
use crate::store::{Folder, Trouble};
use crate::user_files::UserFiles;

fn nothing() -> Delivery {
    Box::new(|_, _| None)
}

impl Context {
    /// For thinking that takes a moment.
    pub(super) fn compute<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        self.compute_by(Effect::Compute, work, receive)
    }

    /// For thinking that may take seconds, and must not keep a hint waiting.
    pub(super) fn compute_long<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        self.compute_by(Effect::ComputeLong, work, receive)
    }

    fn compute_by<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        effect: fn(Task<()>) -> Effect,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        let (task, request) = Task::new(self.asker(), |(), cancel, _| {
            if cancel.is_cancelled() {
                return nothing();
            }
            delivery(work(cancel), receive)
        });
        self.push_effect(effect(task));
        request
    }

    /// For long thinking that reports results one by one. The request waits until the work ends.
    pub(super) fn compute_in_parts<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Clone + Send + 'static,
    ) -> Request {
        let (task, request) = Task::new(self.asker(), move |(), cancel, send_part| {
            if !cancel.is_cancelled() {
                work(cancel, &mut |part| send_part(delivery(part, receive.clone())));
            }
            nothing()
        });
        self.push_effect(Effect::ComputeLong(task));
        request
    }

    /// Uses the data folder, after all earlier work on it. The work is done even if its request is
    /// dropped.
    pub(super) fn use_folder<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&mut Folder) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        let (task, request) =
            Task::new(self.asker(), |folder, _, _| delivery(work(folder), receive));
        self.push_effect(Effect::Folder(task));
        request
    }

    /// As [`Self::use_folder`], but trouble goes to the status line and leaves the default.
    pub(super) fn read_folder<S: Any, T: Default + Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&mut Folder) -> Result<T, Trouble> + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        self.use_folder(|folder| folder.or_report(work), receive)
    }

    /// For work on the data folder that has no answer.
    pub(super) fn send_to_folder(&mut self, work: impl FnOnce(&mut Folder) + Send + 'static) {
        self.request_of_folder(work).detach();
    }

    /// A change that the folder cannot take now is reported, and tried again until it can.
    pub(super) fn save(
        &mut self,
        change: impl Fn(&mut Folder) -> Result<(), Trouble> + Send + 'static,
    ) {
        self.send_to_folder(|folder| folder.save(change));
    }

    /// For what must be on disk before the player sees what follows from it.
    pub(super) fn save_before_showing(&mut self, work: impl FnOnce(&mut Folder) + Send + 'static) {
        let request = self.request_of_folder(work);
        self.hold_picture_for(request);
    }

    fn request_of_folder(&mut self, work: impl FnOnce(&mut Folder) + Send + 'static) -> Request {
        let (task, request) = Task::new(self.asker(), |folder, _, _| {
            work(folder);
            nothing()
        });
        self.push_effect(Effect::Folder(task));
        request
    }

    /// Reads the player's own files. They have a thread of their own, since they may lie on a slow
    /// network.
    pub(super) fn use_files<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&UserFiles) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        let (task, request) = Task::new(self.asker(), |files, _, _| delivery(work(files), receive));
        self.push_effect(Effect::Files(task));
        request
    }

    /// Writes a file for other programs, and then says where.
    pub(super) fn export(&mut self, stem: &'static str, extension: &'static str, bytes: Vec<u8>) {
        let (task, request) = Task::new(self.asker(), move |folder: &mut Folder, _, _| {
            let result = folder.export(stem, extension, &bytes);
            Box::new(|_, _| Some(Message::of_export(result)))
        });
        self.push_effect(Effect::Folder(task));
        request.detach();
    }

    pub(super) fn use_clipboard<S: Any, T: Send + 'static, F: FollowUp>(
        &mut self,
        work: impl FnOnce(&mut (dyn Clipboard + 'static)) -> T + Send + 'static,
        receive: impl FnOnce(&mut S, T, &mut Self) -> F + Send + 'static,
    ) -> Request {
        let (task, request) =
            Task::new(self.asker(), |clipboard, _, _| delivery(work(clipboard), receive));
        self.push_effect(Effect::Clipboard(task));
        request
    }

    /// Puts text on the clipboard, and then says whether that worked.
    pub(super) fn copy(&mut self, text: String) {
        let (task, request) = Task::<dyn Clipboard>::new(self.asker(), |clipboard, _, _| {
            let is_copied = clipboard.copy(text);
            Box::new(move |_, context| {
                context.say(move |language| language.copy_result(is_copied));
                None
            })
        });
        self.push_effect(Effect::Clipboard(task));
        request.detach();
    }
}
