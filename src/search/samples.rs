//! Evenly spaced samples of a run, in bounded memory.

/// Sample `i` was taken at position `(i + 1) * gap`. When the samples outgrow their allowance, every
/// other one is dropped and the gap doubles.
pub(crate) struct Samples<T> {
    pub gap: u64,
    pub items: Vec<T>,
    most: usize,
}

impl<T> Samples<T> {
    pub fn new(gap: u64, most: usize) -> Self {
        Self { gap, items: Vec::new(), most }
    }

    /// The position at which the next sample is due.
    pub fn due(&self) -> u64 {
        (self.items.len() as u64 + 1).saturating_mul(self.gap)
    }

    /// Adds the sample that was due. Without one, or without room for it, the spacing widens instead.
    pub fn record(&mut self, sample: Option<T>) {
        let due = self.due();
        if let Some(sample) = sample {
            // Running out of memory is handled below, as a sample that is still due.
            let _ = crate::memory::push(&mut self.items, sample);
        }
        while self.due() == due || self.items.len() >= self.most {
            self.thin();
        }
    }

    pub fn thin(&mut self) {
        let mut keep = true;
        self.items.retain(|_| {
            keep = !keep;
            keep
        });
        self.gap = self.gap.saturating_mul(2);
    }

    /// The latest sample at or before `position`, and where it was taken.
    pub fn before(&self, position: u64) -> Option<(u64, &T)> {
        let count = (position / self.gap).min(self.items.len() as u64);
        Some((count * self.gap, self.items.get((count as usize).checked_sub(1)?)?))
    }
}

#[cfg(test)]
mod tests {
    use super::Samples;

    #[test]
    fn a_missing_sample_leaves_the_others_where_they_were_taken() {
        for missing in 1..40 {
            let mut samples = Samples::new(1, 16);
            for position in 1..200 {
                if position == samples.due() {
                    samples.record((position != missing).then_some(position));
                }
                assert!(samples.due() > position && samples.items.len() < 16);
                assert!(samples.before(position).is_none_or(|(at, &sample)| at == sample));
            }
        }
    }
}
