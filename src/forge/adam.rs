//! Numbers that are fitted by Adam, a gradient descent with a step size for each.

#[derive(Clone)]
pub(super) struct Parameters {
    pub(super) values: Vec<f32>,
    /// Summed over a batch, and spent by [`Self::step`].
    pub(super) gradients: Vec<f32>,
    /// Each number's share of the rate.
    pub(super) paces: Vec<f32>,
    /// The running means of each gradient and of its square.
    moments: Vec<[f32; 2]>,
}

impl Parameters {
    pub(super) fn new(values: Vec<f32>) -> Self {
        Self {
            gradients: vec![0.0; values.len()],
            paces: vec![1.0; values.len()],
            moments: vec![[0.0; 2]; values.len()],
            values,
        }
    }

    /// `doubt` is added to the size of each gradient, so that what is seldom seen moves slowly.
    #[inline(always)]
    pub(super) fn step(&mut self, rate: f32, doubt: f32) {
        let each = self
            .values
            .iter_mut()
            .zip(&mut self.gradients)
            .zip(&self.paces);
        for (((value, gradient), pace), [mean, square]) in each.zip(&mut self.moments) {
            // The floor keeps both clear of subnormal numbers, which are slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.01 * (gradient * gradient - *square);
            *value -= rate * pace * *mean / (square.sqrt() + doubt);
        }
    }
}
