//! A parallel map whose results arrive in input order.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

/// How many jobs the workers may start beyond the oldest result that is not yet consumed.
const MAX_PENDING_JOBS: usize = 256;

pub fn get_core_count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Calls `run_job(job, thread_index)` for each job on `thread_count` threads, and passes each
/// result to `consume_result` on the calling thread, in the order of `jobs`.
///
/// # Errors
/// Returns the first error of `consume_result`. No job starts after that.
pub fn map_in_order<Job, Output: Send, Error>(
    jobs: impl Iterator<Item = Job> + Send,
    thread_count: usize,
    run_job: impl Fn(Job, usize) -> Output + Sync,
    mut consume_result: impl FnMut(Output) -> Result<(), Error>,
) -> Result<(), Error> {
    let jobs = &Mutex::new(jobs.fuse());
    let run_job = &run_job;
    thread::scope(|scope| {
        let (queue_sender, queue_receiver) = mpsc::sync_channel(MAX_PENDING_JOBS);
        for thread_index in 0..thread_count {
            let queue_sender = queue_sender.clone();
            scope.spawn(move || {
                while let Some(claim) = claim_job(jobs, &queue_sender) {
                    // Sending fails only if the consumer has returned an error.
                    let _ = claim.result_sender.send(run_job(claim.job, thread_index));
                }
            });
        }
        drop(queue_sender);

        for result_receiver in queue_receiver {
            // Receiving fails only if the worker panicked, and the scope propagates that panic.
            let Ok(result) = result_receiver.recv() else { break };
            consume_result(result)?;
        }
        Ok(())
    })
}

struct ClaimedJob<Job, Output> {
    job: Job,
    result_sender: SyncSender<Output>,
}

/// Takes the next job and queues the receiver of its result under one lock, which keeps the queue
/// in job order.
fn claim_job<Job, Output>(
    jobs: &Mutex<impl Iterator<Item = Job>>,
    queue_sender: &SyncSender<Receiver<Output>>,
) -> Option<ClaimedJob<Job, Output>> {
    let mut jobs = jobs.lock().ok()?;
    let job = jobs.next()?;
    let (result_sender, result_receiver) = mpsc::sync_channel(1);
    queue_sender.send(result_receiver).ok()?;
    Some(ClaimedJob { job, result_sender })
}
