//! A disk that fails when a test says so.

use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::ops::{Bound, RangeBounds};

thread_local! {
    static WRITES: Cell<u32> = const { Cell::new(0) };
    static FAILING: Cell<Option<(Bound<u32>, Bound<u32>)>> = const { Cell::new(None) };
}

/// The disk is sound again once this is dropped.
pub struct FailingDisk;

/// Of this thread's writes from now on, counted from 0.
pub fn fail(writes: impl RangeBounds<u32>) -> FailingDisk {
    WRITES.set(0);
    FAILING.set(Some((
        writes.start_bound().cloned(),
        writes.end_bound().cloned(),
    )));
    FailingDisk
}

impl FailingDisk {
    pub fn writes_tried(&self) -> u32 {
        WRITES.get()
    }
}

impl Drop for FailingDisk {
    fn drop(&mut self) {
        FAILING.set(None);
    }
}

pub fn before_write() -> io::Result<()> {
    let number = WRITES.replace(WRITES.get() + 1);
    match FAILING.get() {
        Some(failing) if failing.contains(&number) => Err(ErrorKind::StorageFull.into()),
        _ => Ok(()),
    }
}
